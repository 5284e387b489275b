// Values of an opened spec, as text for the boxes that typed_text.py reads.

import { TYPED, isTable, isText } from "./slots.js";

const PUPIL_COLUMNS = {
  name: "name",
  difficulty: "difficulty",
  group: "group",
  first_name: "preferred name",
};

// The value as it would be typed, or null if it cannot be.
export function textOf(value, reader) {
  if (value === undefined || isText(value)) return value ?? "";
  if (value[TYPED] !== undefined) return value[TYPED];
  const items = [value].flat();
  if (reader && items.every((item) => isText(item) && !item.includes("\n")))
    return items.join("\n");
  if (!items.every((item) => isText(item) || isTable(item))) return null;
  return (
    { pupils: classList, rows: questions, "word-list": wordsWithClues }
      [reader]?.(items)
      .join("\n") ?? null
  );
}

function classList(items) {
  const pupils = items.map((item) => (isText(item) ? { name: item } : item));
  const columns = Object.keys(PUPIL_COLUMNS).filter((key) => pupils.some((pupil) => pupil[key]));
  return [PUPIL_COLUMNS, ...pupils].map((row) =>
    columns
      .map((key) => row[key] ?? "")
      .join("\t")
      .trimEnd(),
  );
}

const questions = (items) =>
  items.map(({ ask, answer, wrong }) => [ask, answer, wrong].flat().join(" | "));

function wordsWithClues(items) {
  const pairs = items.flatMap((item) => (isText(item) ? [[item]] : Object.entries(item)));
  return pairs.map((pair) => pair.filter(Boolean).join(": "));
}
