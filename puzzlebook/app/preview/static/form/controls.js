// Which control a field gets, and the controls that hold others.

import { button, make } from "../dom.js";
import { fold } from "./folds.js";
import {
  checkbox,
  isOn,
  keptControl,
  labelled,
  readerOf,
  select,
  switchControl,
  textControl,
} from "./inputs.js";
import { hasPicture, openPicker, pictureOf } from "./picker.js";
import { sectionsControl } from "./sections.js";
import { CHANGES, SPARE, Slot, TYPED, isTable, typedValue } from "./slots.js";

const TABLE = "$table"; // as an option it stands, like TYPED, for another way of giving the value
const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
];

export const definition = await (await fetch("/fields")).json();

export function controlFor(field, slot) {
  const table = definition.tables[field.table];
  if (field.isSections) return sectionsControl(slot);
  if (field.namedTables) return namedTables(field, slot);
  if (table?.starters) return alternatives(field, slot, table);
  if (table && field.isSwitch) return switchedTable(field, slot);
  if (field.choices) return choice(field, slot);
  if (table && !field.isFree) return tableControl(field, slot);
  if (!field.isSwitch) return textControl(field, slot);
  return ["true", "false"].includes(field.usual)
    ? switchControl(field, slot)
    : choice({ ...field, choices: YES_OR_NO }, slot);
}

export const controlsFor = (fields, slot) =>
  fields.map((field) => controlFor(field, slot.at(field.key)));

// A table's everyday fields, and the rest in a fold.
export function tableFields(name, slot) {
  const { fields, everyday } = definition.tables[name];
  const shown = everyday
    ? everyday.map((key) => fields.find((field) => field.key === key))
    : fields;
  const rest = fields.filter((field) => !shown.includes(field));
  const places = rest.map((field) => slot.at(field.key).place);
  const more = { name: `more ${slot.place}`, heading: "More choices", places };
  return [
    ...controlsFor(shown, slot),
    ...unknownKeys(fields, slot),
    ...(rest.length ? [fold(more, () => controlsFor(rest, slot))] : []),
  ];
}

export function unknownKeys(fields, slot) {
  const known = ["puzzle", SPARE, CHANGES, ...fields.map((field) => field.key)];
  const keys = isTable(slot.value)
    ? Object.keys(slot.value).filter((key) => !known.includes(key))
    : [];
  return keys.map((key) => keptControl({ label: key }, slot.at(key)));
}

const inset = (...children) => make("div", { className: "fields inset" }, ...children);

function tableControl(field, slot) {
  if (slot.value !== undefined && !isTable(slot.value)) return keptControl(field, slot);
  const part = {
    name: slot.place,
    heading: field.label,
    places: [slot.place],
    startsOpen: slot.path.length > 1,
  };
  return fold(part, () => tableFields(field.table, slot));
}

function switchedTable(field, slot) {
  const on = isOn(slot.value ?? field.usual);
  const written = (value) => (value === isOn(field.usual) ? undefined : `${value}`);
  const toggle = () =>
    on ? slot.switchTo(null, written(false), TABLE) : slot.switchTo(TABLE, written(true));
  return checkbox(field, slot, on, toggle, on ? [inset(tableFields(field.table, slot))] : []);
}

// A table that has one of several keys, as a lesson does, with the others that go with that one.
function alternatives(field, slot, { fields, starters }) {
  const current = Object.keys(starters).find((key) => isTable(slot.value) && key in slot.value);
  if (!current && ![undefined, "none"].includes(slot.value)) return keptControl(field, slot);
  const options = [
    ["", inheritance(slot) ?? "None"],
    ...fields
      .filter(({ key }) => key in starters && (field.offers?.includes(key) ?? true))
      .map(({ key, label }) => [key, label]),
  ];
  const filled = (starter) =>
    Object.fromEntries(Object.entries(starter).filter(([, value]) => value));
  const change = (key) => slot.switchTo(key, key ? filled(starters[key]) : undefined, current);
  const own = fields.filter(({ key }) => key in (starters[current] ?? {}));
  const control = (each) =>
    (isTable(slot.value[each.key]) && each.table ? tableControl : controlFor)(
      each,
      slot.at(each.key),
    );
  const extras = current ? [inset(own.map(control), unknownKeys(own, slot))] : [];
  return labelled(field, slot, select(options, current ?? "", change), {
    extras,
    wide: Boolean(current),
  });
}

function choice(field, slot) {
  const way = wayOf(field, slot.value);
  const options = optionsOf(field, slot, way);
  const choose = (value) => {
    const starters = { [TYPED]: typedValue("", readerOf(field)), [TABLE]: {} };
    const isWay = [TYPED, TABLE].includes(value);
    if (value !== way)
      slot.switchTo(isWay && value, isWay ? starters[value] : value || undefined, way);
  };
  const chosen = way ? [way] : [slot.value ?? ""].flat();
  const control = field.pictures
    ? pickerButton(field, options, chosen, choose)
    : select(options, chosen[0], choose);
  const typed = () =>
    textControl({ ...field, label: `${field.label}, your own` }, slot, {
      id: `typed ${slot.place}`,
      staysTyped: true,
    });
  const extras = way ? [inset(way === TABLE ? tableFields(field.table, slot) : typed())] : [];
  return labelled(field, slot, control, { extras, wide: Boolean(way) });
}

// How a value is given, unless it is simply among the choices.
function wayOf(field, value) {
  const isOffered = (each) => field.choices.some(([name]) => name === each);
  if (value === undefined || isOffered(value)) return null;
  if (field.pictures && Array.isArray(value) && value.every(isOffered)) return null;
  return field.table && isTable(value) ? TABLE : TYPED;
}

// The first option leaves the key out, and is named after what then holds.
function optionsOf(field, slot, way) {
  const inherited = inheritance(slot);
  const usual =
    !inherited && field.choices.find(([name]) => name === field.usual && name !== slot.value);
  return [
    ["", usual ? usual[1] : (inherited ?? "Automatic")],
    ...field.choices.filter((each) => each !== usual),
    ...(field.isFree || field.isList || way === TYPED
      ? [[TYPED, field.isFree ? `${field.own ?? "Your own"}…` : "Several…"]]
      : []),
    ...(field.table ? [[TABLE, `${keysOf(field.table)}…`]] : []),
  ];
}

// Where a value that is left out comes from, unless that is its own default.
function inheritance({ path }) {
  if (["groups", "changes"].includes(path.at(-3))) return "As in the section";
  const hasDefault = path[0] === "pages" && new Slot("defaults", path.at(-1)).value !== undefined;
  return hasDefault ? "As for every section" : null;
}

// As in "Text or image".
function keysOf(table) {
  const [first, ...rest] = definition.tables[table].fields.map((field) => field.label);
  return new Intl.ListFormat("en", { type: "disjunction" }).format([
    first,
    ...rest.map((label) => label.toLowerCase()),
  ]);
}

function pickerButton(field, options, chosen, choose) {
  const label = chosen.map((name) => options.find(([each]) => each === name)[1]).join(", ");
  const picture =
    hasPicture(field, chosen[0]) && make("img", { src: pictureOf(field, chosen[0]), alt: "" });
  const open = () => openPicker(field, options, chosen, choose);
  return button([picture, make("span", {}, label)], open, {
    className: "picked",
    ariaHasPopup: "dialog",
  });
}

// Tables under names of the user's own, as groups are.
function namedTables(field, slot) {
  if (slot.value !== undefined && !isTable(slot.value)) return keptControl(field, slot);
  const name = make("input", { placeholder: "Type one, and press Add" });
  const add = () =>
    name.value.trim() && slot.at(name.value.trim()).set(slot.value?.[name.value.trim()] ?? {});
  name.onkeydown = (event) => event.key === "Enter" && add();
  const tables = Object.keys(slot.value ?? {}).map((key) => {
    const own = slot.at(key);
    const remove = button(`Remove ${key}`, () => own.set(undefined));
    const part = { name: own.place, heading: key, places: [own.place], startsOpen: true };
    return fold(part, () => [...tableFields(field.namedTables, own), remove]);
  });
  const extras = [
    button("Add", add, { ariaLabel: `Add to ${field.label}` }),
    tables.length > 0 && inset(tables),
  ];
  return labelled(field, slot, name, { extras, wide: true });
}
