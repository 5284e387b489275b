// Shows a book's state. Users' text only ever goes in as textContent, a value or an attribute.

export const byId = (id) => document.getElementById(id);
export const UNREACHABLE = "The preview has stopped. Start it again with: puzzlebook preview";

const FEWEST_CHARTED = 3;

let book = null;
let pictureSize = "large";

export const shownId = () => book?.id ?? "";

export function show(state) {
  setList("errors", state.errors);
  setList("warnings", state.warnings ?? []);
  document.body.classList.toggle("stale", state.errors.length > 0);
  if (state.book) {
    book = state.book;
    draw();
  }
  const note = state.errors.length ? " (the last version that worked)" : "";
  setText(byId("summary"), book ? book.summary + note : "No pages yet");
}

export function setView(view) {
  byId("pages").className = view;
  pictureSize = view === "contact" ? "small" : "large";
  if (book) draw();
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader repeats it
}

function setList(id, lines) {
  resize(byId(id), lines.length, () => document.createElement("li"));
  lines.forEach((line, index) => setText(byId(id).children[index], line));
}

// Elements are reused, so that the scroll position and the old pictures last through an update.
function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(create());
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const address = (file) => `/drafts/${book.id}/${file}`;

function draw() {
  Object.assign(byId("download"), { href: address("book.pdf"), hidden: false });
  Object.assign(byId("download-cover"), { href: address("cover.pdf"), hidden: !book.cover });
  byId("cover").hidden = !book.cover;
  if (book.cover) setPicture(byId("cover"), "cover.png", book.cover);
  drawPages();
  drawChart();
}

function setPicture(image, file, [width, height]) {
  Object.assign(image, { width, height, src: address(file) });
}

function drawPages() {
  const pages = byId("pages");
  resize(pages, book.pages, () => make("li", {}, make("img", { loading: "lazy" }), make("div")));
  [...pages.children].forEach((page, index) => {
    page.firstChild.alt = `Page ${index + 1}`;
    setPicture(page.firstChild, `page-${index + 1}-${pictureSize}.png`, book.size);
    page.lastChild.replaceChildren();
  });
  book.mazes.forEach((maze, index) => {
    const button = make("button", { type: "button", onclick: () => openMaze(index) });
    button.setAttribute("aria-label", `Show the solution of ${maze.title}`);
    const [left, top, width, height] = maze.box.map((share) => `${100 * share}%`);
    Object.assign(button.style, { left, top, width, height });
    pages.children[maze.page - 1].lastChild.append(button);
  });
}

function drawChart() {
  const scored = book.mazes.filter((maze) => maze.score);
  byId("chart").hidden = scored.length < FEWEST_CHARTED;
  if (byId("chart").hidden) return;
  const scores = scored.map((maze) => maze.score);
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const height = (score) => Math.log((1.6 * score) / lowest) / Math.log((1.6 * highest) / lowest);
  const bars = scored.map((maze) => {
    const bar = make("span", { title: `${maze.title}: ${maze.score}` });
    bar.style.height = `${100 * height(maze.score)}%`;
    bar.onclick = () => byId("pages").children[maze.page - 1].scrollIntoView({ block: "center" });
    return bar;
  });
  byId("bars").replaceChildren(...bars);
  byId("bars").ariaLabel = `Effort goes from ${scores[0]} to ${scores.at(-1)}, at most ${highest}`;
}

function openMaze(index) {
  const maze = book.mazes[index];
  byId("maze-title").textContent = maze.title;
  byId("solution").removeAttribute("src"); // or the last maze shows until this one loads
  byId("solution").src = address(`solution-${index}.png`);
  byId("entry").value = maze.entry;
  byId("copy").textContent = "Copy entry";
  byId("maze").showModal();
}

byId("copy").onclick = async () => {
  byId("entry").select();
  await navigator.clipboard.writeText(byId("entry").value);
  byId("copy").textContent = "Copied";
};
