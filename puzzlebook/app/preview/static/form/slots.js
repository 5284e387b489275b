// Reading and changing one value of the work. work.py says what the marks here stand for.

import { edit, work } from "./work.js";

export const TYPED = "$typed";
export const CHANGES = "$changes";
export const SPARE = "$spare";

export const isText = (value) => typeof value === "string";
export const isTable = (value) => value?.constructor === Object && !(TYPED in value);
export const typedValue = (text, reader) => ({ [TYPED]: text, $as: reader ?? "lines" });
export const jsonWithout = (mark, value) =>
  JSON.stringify(value, (key, inner) => (key === mark ? undefined : inner));

// A place in the spec, such as ["pages", 0, "size"].
export class Slot {
  constructor(...path) {
    this.path = path;
    this.place = path
      .map((key) => (Number.isInteger(key) ? `[${key}]` : `.${key}`))
      .join("")
      .slice(1);
  }

  at(key) {
    return new Slot(...this.path, key);
  }

  get value() {
    return this.path.reduce((value, key) => value?.[key], work().spec) ?? undefined;
  }

  set(value) {
    edit((copy) => this.put(copy, value));
  }

  type(value) {
    edit((copy) => this.put(copy, value), this.place);
  }

  // Changes to another way of giving the value. What was given before comes back with its way.
  switchTo(way, starter, from) {
    const key = this.path.at(-1);
    const spares = new Slot(...this.path.slice(0, -1), SPARE);
    const [old, spare] = [this.value, spares.value?.[`${key} ${way}`]];
    edit((copy) => {
      if (from) spares.at(`${key} ${from}`).put(copy, old);
      this.put(copy, (way && spare) || starter);
    });
  }

  put(copy, value) {
    const table = this.path.slice(0, -1).reduce((parent, key) => {
      if (!isTable(parent[key]) && !Array.isArray(parent[key])) parent[key] = {};
      return parent[key];
    }, copy.spec);
    if (value === undefined) delete table[this.path.at(-1)];
    else table[this.path.at(-1)] = structuredClone(value);
  }
}
