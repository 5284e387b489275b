// Draws the whole form, and puts each mistake by its field.

import { byId, setText } from "../dom.js";
import { controlsFor, definition, unknownKeys } from "./controls.js";
import { fold, isWithin, openAt } from "./folds.js";
import { Slot } from "./slots.js";

const OPEN_PARTS = 2; // the first so many start open
const WORTH_SHOWING = ["pupils"]; // and so does a part in which one of these is set

const form = byId("choices");
let problems = [];

export function drawForm() {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  const { fields } = definition.tables.Book;
  const book = new Slot();
  const parts = definition.parts.map(([heading, keys], index) => {
    const own = keys.map((key) => fields.find((field) => field.key === key));
    const startsOpen =
      index < OPEN_PARTS || keys.some((key) => WORTH_SHOWING.includes(key) && key in book.value);
    return fold({ name: heading, heading, places: keys, startsOpen, className: "part" }, () =>
      controlsFor(own, book),
    );
  });
  form.replaceChildren(...unknownKeys(fields, book), ...parts);
  markProblems();
  const focused = id && form.querySelector(`#${CSS.escape(id)}`);
  if (focused) focused.focus({ preventScroll: true });
  if (focused && Number.isInteger(selectionStart))
    focused.setSelectionRange?.(selectionStart, selectionEnd);
}

export function showProblems(errors) {
  const isNew = (error) =>
    !problems.some(({ place, message }) => place === error.place && message === error.message);
  const fresh = errors.filter((error) => error.place && isNew(error));
  problems = errors.filter((error) => error.place);
  const folded = fresh.filter(({ place }) => !isShown(place));
  if (folded.length) {
    openAt(folded.map(({ place }) => place));
    drawForm();
    openAt([]);
  }
  markProblems();
  if (fresh.length)
    holderOf(fresh[0].place)
      ?.querySelector(":scope > .problem")
      .scrollIntoView({ block: "nearest" });
}

// A problem as the list over the pages has it.
export function withLabel({ place = "", message }) {
  const section = place.match(/^pages\[(\d+)\]/)?.[1];
  const key = place.match(/(\w+)(\[\d+\])?$/)?.[1];
  const where = [
    section && `Section ${Number(section) + 1}`,
    key !== "pages" && definition.labels[key],
  ];
  return [where.filter(Boolean).join(", "), message].filter(Boolean).join(": ");
}

function isShown(place) {
  const holder = holderOf(place);
  return holder?.dataset.place === place && !holder.closest("details:not([open])");
}

// The innermost control that the place lies in.
function holderOf(place) {
  return [...form.querySelectorAll("[data-place]")].findLast((each) =>
    isWithin(place, each.dataset.place),
  );
}

function markProblems() {
  const holders = problems.map(({ place }) => holderOf(place));
  for (const holder of form.querySelectorAll("[data-place]")) {
    const messages = problems
      .filter((_, index) => holders[index] === holder)
      .map(({ message }) => message);
    setText(holder.querySelector(":scope > .problem"), messages.join("\n"));
    const control = holder.querySelector(":scope > :is(input, textarea, select, .picked)");
    if (control) control.ariaInvalid = messages.length > 0;
  }
}

form.onsubmit = (event) => event.preventDefault();
