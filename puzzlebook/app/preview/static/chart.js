// A bar for each puzzle's measured effort. Scores come only with the finished book.

import { byId, make } from "./dom.js";

const FEWEST_CHARTED = 3;
const FLOOR = 1.6; // how far under the lowest score the scale begins, as a factor

export function drawChart(puzzles, goToPage) {
  byId("chart").hidden = puzzles.length < FEWEST_CHARTED;
  const scored = puzzles.filter((puzzle) => puzzle.score);
  if (!scored.length) return byId("bars").replaceChildren();
  const scores = scored.map((puzzle) => puzzle.score);
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const rise = (score) => Math.log((FLOOR * score) / lowest);
  const bars = scored.map((puzzle) => {
    const bar = make("span", { title: `${puzzle.title}: ${puzzle.score}` });
    bar.style.height = `${(100 * rise(puzzle.score)) / rise(highest)}%`;
    bar.onclick = () => goToPage(puzzle.page);
    return bar;
  });
  byId("bars").replaceChildren(...bars);
  byId("bars").ariaLabel = `Effort goes from ${scores[0]} to ${scores.at(-1)}, at most ${highest}`;
}
