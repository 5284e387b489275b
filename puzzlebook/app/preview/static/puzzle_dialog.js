// One puzzle's solution, and the entry that gives it. It follows the book as that changes.

import { byId } from "./dom.js";

const dialog = byId("puzzle");
let book = null;
let shown = 0;

export function openPuzzle(index) {
  shown = index;
  byId("solution").removeAttribute("src"); // or the last puzzle shows until this one loads
  fill();
  dialog.showModal();
}

export function followBook(latest) {
  book = latest;
  if (shown >= book.puzzles.length) dialog.close();
  else if (dialog.open) fill();
}

function fill() {
  const { title, entry } = book.puzzles[shown];
  byId("puzzle-title").textContent = title;
  if (entry) byId("solution").src = `/drafts/${book.id}/solution-${shown}.png`;
  Object.assign(byId("entry"), { value: entry ?? "", placeholder: "The book is being finished…" });
  Object.assign(byId("copy"), { textContent: "Copy entry", disabled: !entry });
  byId("class-note").hidden = !book.isClassSet;
}

byId("copy").onclick = async () => {
  byId("entry").select();
  await navigator.clipboard.writeText(byId("entry").value);
  byId("copy").textContent = "Copied";
};
