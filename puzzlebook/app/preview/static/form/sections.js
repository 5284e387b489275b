// The list of a book's sections, or of those in a mix.

import { button, byId, make } from "../dom.js";
import { definition, tableFields } from "./controls.js";
import { fold, setOpen, wasOpen } from "./folds.js";
import { keptControl, select } from "./inputs.js";
import { CHANGES, isTable } from "./slots.js";

const FEW = 2; // so many sections start open

// Typing changes them without drawing the form again, so they are read afresh for each action.
const sectionsAt = (slot) => [slot.value ?? []].flat();

export function sectionsControl(slot) {
  const sections = sectionsAt(slot);
  const isMix = slot.path.length > 1;
  const sorts = definition.sections.filter((sort) => sort.kind || !isMix);
  const sort = select(
    sorts.map((each, index) => [`${index}`, each.label]),
    "0",
    () => {},
  );
  Object.assign(sort, {
    id: `sort ${slot.place}`,
    ariaLabel: isMix ? "Kind to add to the mix" : "Kind of section",
  });
  const add = () => {
    setOpen(slot.at(sections.length).place, true);
    slot.set([...sectionsAt(slot), sorts[sort.value].starter]);
    byId(`fold ${slot.at(sections.length).place}`).focus();
  };
  const adding = make(
    "p",
    { className: "adding" },
    sort,
    button(isMix ? "Add to the mix" : "Add a section", add),
  );
  const items = sections.map((_, index) => section(slot, sections, index));
  const whole = make(
    "div",
    { className: "sections wide" },
    make("ol", {}, items),
    adding,
    make("p", { className: "problem" }),
  );
  Object.assign(whole.dataset, { place: slot.place, label: "Sections" });
  return whole;
}

function section(list, sections, index) {
  const slot = list.at(index);
  const sort = sortOf(sections[index] ?? {});
  const name = `${index + 1}. ${sort?.label ?? "Unknown"}`;
  const heading = [name, make("small", {}, outline(sections[index] ?? {}))];
  const part = {
    name: slot.place,
    heading,
    places: [slot.place],
    startsOpen: sections.length <= FEW,
  };
  const contents = () =>
    sort
      ? [...tableFields(sort.table, slot), ...keptChanges(slot.at(CHANGES))]
      : [keptControl({ label: "Section" }, slot)];
  const tool = (sign, verb, action, disabled) =>
    button(sign, action, {
      id: `${verb} ${slot.place}`,
      title: `${verb} section ${index + 1}`,
      ariaLabel: `${verb} section ${index + 1}`,
      disabled,
    });
  const tools = make("span", { className: "tools" }, [
    tool("↑", "Move up", () => swap(list, index, index - 1), index === 0),
    tool("↓", "Move down", () => swap(list, index, index + 1), index === sections.length - 1),
    tool("✕", "Remove", () => remove(list, index)),
  ]);
  const item = make("li", {}, fold(part, contents), tools, make("p", { className: "problem" }));
  Object.assign(item.dataset, { place: slot.place, label: `Section ${index + 1}` });
  return item;
}

// Those of an opened spec that do more than replace a puzzle.
function keptChanges(changes) {
  const positions = Object.keys(changes.value ?? {}).filter((at) =>
    Object.keys(changes.value[at]).some((key) => key !== "seed"),
  );
  return positions.map((at) =>
    keptControl({ label: `Change to its puzzle ${Number(at) + 1}` }, changes.at(at)),
  );
}

function sortOf(section) {
  if (!isTable(section)) return null;
  const kind = (section.puzzle ?? definition.sections[0].kind)
    .toString()
    .toLowerCase()
    .replace(/[ _]/g, "-");
  const { sections } = definition;
  return (
    sections.find(({ mark }) => mark in section) ?? sections.find((sort) => sort.kind === kind)
  );
}

function outline({ chapter, title, count, difficulty, scene }) {
  const parts = [chapter, title, count, difficulty, scene].flat();
  return parts.filter((part) => typeof part === "string").join(" · ");
}

function swap(list, from, to) {
  const [moved, other] = [from, to].map((index) => list.at(index).place);
  const opened = [wasOpen(moved), wasOpen(other)];
  setOpen(other, opened[0]);
  setOpen(moved, opened[1]);
  const sections = sectionsAt(list);
  list.set(sections.with(from, sections[to]).with(to, sections[from]));
  const again = byId(`Move ${to < from ? "up" : "down"} ${other}`);
  (again.disabled ? byId(`fold ${other}`) : again).focus();
}

function remove(list, index) {
  list.set(sectionsAt(list).toSpliced(index, 1));
  byId(`sort ${list.place}`).focus({ preventScroll: true });
}
