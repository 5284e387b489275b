// The controls for one value. Each takes a field, as fields.py describes it, and a slot of the work.

import { button, make } from "../dom.js";
import { freeName, keepFile } from "./files.js";
import { isText, typedValue } from "./slots.js";
import { textOf } from "./texts.js";
import { edit, work } from "./work.js";

const HINTS = {
  lines: "For several, put one on each line.",
  words: "One on each line. Each gets its own puzzle.",
  rows: "Question | right answer | wrong answers, or columns from a spreadsheet.",
  pupils: "One name on each line, or columns from a spreadsheet.",
  "word-list": "One word on each line. For a clue, write cat: It purrs.",
};

export const isOn = (value) => (isText(value) ? /^(true|yes|on)$/i.test(value) : Boolean(value));
export const readerOf = (field) => field.typedAs ?? (field.isList ? "lines" : null);

// A control with its label, and room for a mistake. `help` shows while it has the focus.
export function labelled(
  field,
  slot,
  control,
  { extras = [], help = field.help, wide = false } = {},
) {
  control.id ||= `field ${slot.place}`;
  const hint = make("small", { id: `${control.id} hint`.replaceAll(" ", "-") }, help);
  const problem = make("p", { id: `${hint.id}-problem`, className: "problem" });
  control.setAttribute("aria-describedby", `${problem.id} ${hint.id}`);
  const label = make("label", { htmlFor: control.id }, field.label);
  const className = `control ${control.type === "checkbox" ? "checkbox" : ""} ${wide ? "wide" : ""}`;
  const whole = make("div", { className }, label, control, problem, hint, extras);
  Object.assign(whole.dataset, { place: slot.place, label: field.label });
  return whole;
}

export function select(options, value, onchange) {
  const all = options.map(([each, label]) =>
    make("option", { value: each, selected: each === value }, label),
  );
  return make("select", { onchange: (event) => onchange(event.target.value) }, all);
}

export function checkbox(field, slot, checked, onchange, extras) {
  const box = make("input", { type: "checkbox", checked, onchange: () => onchange(box.checked) });
  return labelled(field, slot, box, { extras });
}

export function switchControl(field, slot) {
  const usual = isOn(field.usual);
  return checkbox(field, slot, isOn(slot.value ?? field.usual), (on) =>
    slot.set(on === usual ? undefined : `${on}`),
  );
}

// Text stays as it was typed, even in place of a number, so that the spec's own rules judge it.
export function textControl(field, slot, { id, staysTyped = false } = {}) {
  const reader = readerOf(field);
  const text = textOf(slot.value, reader);
  if (text === null || namesFile(slot.value, reader)) return keptControl(field, slot);
  const placeholder = field.usual && !field.typedAs ? "Automatic" : "";
  const isBox = reader || field.paragraphs;
  const control = make(isBox ? "textarea" : "input", {
    value: text,
    placeholder,
  });
  Object.assign(
    control,
    isBox ? { rows: 1 } : { inputMode: field.isNumber ? "numeric" : "text" },
    id && { id },
  );
  control.oninput = () => {
    const isRead = reader || (staysTyped && !control.value);
    slot.type(isRead ? typedValue(control.value, reader) : control.value || undefined);
  };
  const help = field.typedAs ? HINTS[reader] : `${field.help} ${HINTS[reader] ?? ""}`;
  return labelled(field, slot, control, {
    extras: [upload(field, slot)],
    help,
    wide: isBox || field.file,
  });
}

// A value that no control can show is named, and goes into the book as it is.
export function keptControl(field, slot) {
  const shown = isText(slot.value) ? slot.value : JSON.stringify(slot.value);
  const control = make(
    "output",
    {},
    isText(slot.value) && field.file ? shown : `Kept as it is: ${shown}`,
  );
  const remove = button("Remove", () => slot.set(undefined), {
    ariaLabel: `Remove ${field.label}`,
  });
  return labelled(field, slot, control, {
    extras: [make("span", {}, remove, upload(field, slot))],
    wide: true,
  });
}

export function upload(field, slot) {
  if (!field.file) return null;
  const isOfPictures = field.isList && !field.typedAs;
  const input = make("input", { type: "file", accept: field.file, multiple: isOfPictures });
  input.ariaLabel = `Upload a file for ${field.label}`;
  input.onchange = async () => {
    const kept = async (file) => {
      const key = await keepFile(await file.arrayBuffer());
      return [freeName(file.name, key, work().files), key];
    };
    const files = Object.fromEntries(await Promise.all([...input.files].map(kept)));
    const names = Object.keys(files);
    if (!names.length) return;
    edit((copy) => {
      Object.assign(copy.files, files);
      slot.put(copy, names.length > 1 ? names : names[0]);
    });
  };
  return make("label", { className: "button upload" }, "Upload a file", input);
}

function namesFile(value, reader) {
  return (
    isText(value) && (Object.hasOwn(work().files, value) || ["pupils", "rows"].includes(reader))
  );
}
