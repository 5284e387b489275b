// Shows a book's cover and pages, and keeps the reader's place among them.

import { drawChart } from "./chart.js";
import { button, byId, make, resize, setText } from "./dom.js";
import { want } from "./pictures.js";
import { followBook, openPuzzle } from "./puzzle_dialog.js";

const BLANK = "Blank on purpose, so that what follows begins on the front of a sheet";
const PLACE = `place in ${document.title}`;

const pages = byId("pages");
const radios = [...document.getElementsByName("view")];
const place = { view: radios[0].value, page: 0, ...JSON.parse(sessionStorage.getItem(PLACE)) };
let book = null;
let replace = null;

export const shownBook = () => book;

// A click on a puzzle then calls this with it, and its solution has a smaller button.
export function replaceOnClick(action) {
  replace = action;
}

export function showBook(latest) {
  const isFirst = !book;
  book = latest;
  draw();
  followBook(book);
  if (isFirst) goToPlace();
}

function draw() {
  const address = (file) => `/drafts/${book.id}/${file}?${book.edition}`;
  const size = place.view === "contact" ? "small" : "large";
  byId("download-cover").hidden = byId("cover").hidden = !book.cover;
  if (book.cover) want(byId("cover"), address("cover.png"), book.cover);
  resize(pages, book.pages, () =>
    make("li", {}, make("img"), make("div"), make("small"), make("p")),
  );
  const onPage = Array.from(pages.children, () => []);
  book.puzzles.forEach((puzzle, index) => onPage[puzzle.page - 1].push(index));
  [...pages.children].forEach((page, index) => {
    const [image, puzzles, number, note] = page.children;
    image.alt = `Page ${index + 1}`;
    want(image, address(`page-${index + 1}-${size}.png`), book.size);
    setText(number, `${index + 1}`);
    setText(note, book.blanks.includes(index + 1) ? BLANK : "");
    drawButtons(puzzles, onPage[index]);
  });
  drawChart(book.puzzles, (page) => pages.children[page - 1].scrollIntoView({ block: "center" }));
}

// They are reused, so that the one that was pressed keeps the focus.
function drawButtons(parent, indexes) {
  resize(parent, indexes.length, () => make("div", {}, button(""), replace && button("Solution")));
  indexes.forEach((index, position) => {
    const puzzle = book.puzzles[index];
    const area = parent.children[position];
    const [left, top, width, height] = puzzle.box.map((share) => `${100 * share}%`);
    Object.assign(area.style, { left, top, width, height });
    const ariaLabel = `Show the solution of ${puzzle.title}`;
    Object.assign(area.lastChild, { ariaLabel, onclick: () => openPuzzle(index) });
    if (!replace) return;
    const title = `Replace ${puzzle.title}${book.isClassSet ? ", for every pupil" : ""}`;
    Object.assign(area.firstChild, {
      title,
      disabled: !puzzle.place,
      onclick: () => replace(puzzle),
    });
  });
}

function goToPlace() {
  if (place.page) pages.children[place.page]?.scrollIntoView();
}

function notePlace() {
  const edge = Math.max(0, byId("book").getBoundingClientRect().top);
  const isShown = (page) => {
    const { top, height } = page.getBoundingClientRect();
    return top + height / 2 > edge;
  };
  const all = [...pages.children];
  const row = (page) => all[page]?.offsetTop;
  const first = Math.max(0, all.findIndex(isShown));
  if (all.length && row(first) !== row(place.page)) place.page = first;
  sessionStorage.setItem(PLACE, JSON.stringify(place));
}

function setView(view) {
  pages.className = place.view = view;
  if (!book) return;
  draw();
  goToPlace();
  notePlace();
}

for (const radio of radios) {
  radio.checked = radio.value === place.view;
  radio.onchange = () => setView(radio.value);
}
setView(place.view);
history.scrollRestoration = "manual";
document.addEventListener("scroll", notePlace, { capture: true, passive: true });
