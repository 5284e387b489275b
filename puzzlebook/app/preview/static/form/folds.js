// Parts of the form that unfold. What is in one is made only when it is open.

import { make } from "../dom.js";

const KEY = "puzzlebook folds";
let isOpen = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
let troubled = [];

export const isWithin = (place, outer) =>
  place === outer || [".", "["].some((mark) => place.startsWith(outer + mark));

// A fold that holds one of these places opens when it is next drawn.
export function openAt(places) {
  troubled = places;
}

export function setOpen(name, open) {
  isOpen[name] = open;
  sessionStorage.setItem(KEY, JSON.stringify(isOpen));
}

export function resetFolds() {
  isOpen = {};
  sessionStorage.removeItem(KEY);
}

export const wasOpen = (name) => isOpen[name];

export function fold({ name, heading, places, startsOpen = false, className = "" }, contents) {
  if (troubled.some((place) => places.some((own) => isWithin(place, own)))) setOpen(name, true);
  const open = isOpen[name] ?? startsOpen;
  const inside = make("div", { className: "fields" }, open ? contents() : []);
  const summary = make("summary", { id: `fold ${name}` }, heading);
  const details = make("details", { open, className }, summary, inside);
  summary.onclick = () => {
    setOpen(name, !details.open);
    if (!inside.hasChildNodes()) inside.append(...contents());
  };
  return details;
}
