// The user's work with its history, kept in the browser. work.py says what a spec holds here.
// Each tab has its own, and a new tab begins with the latest of any.

const KEY = "puzzlebook work";
const MOST_UNDOS = 100;

const stored = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
const history = JSON.parse(stored) ?? { past: [], now: null, future: [] };
let lastTyped = null; // the place whose further keystrokes join the last step
let listener = () => {};

export const work = () => history.now;
export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;
export const isTable = (value) => value?.constructor === Object && !("$typed" in value);
export const freshSeed = () => `${100000 + Math.floor(Math.random() * 900000)}`;

// It is told whether the form must be drawn again, as it need not be for typing.
export function whenChanged(action) {
  listener = action;
}

export function begin(spec, files) {
  record({ spec, files });
}

export function edit(change, typedAt = null) {
  const copy = structuredClone(history.now);
  change(copy);
  record(copy, typedAt);
}

export const undo = () => step(history.past, history.future);
export const redo = () => step(history.future, history.past);

// A place in the spec, such as ["pages", 0, "size"].
export class Slot {
  constructor(...path) {
    this.path = path;
    this.place = path.map((key) => (Number.isInteger(key) ? `[${key}]` : `.${key}`)).join("").slice(1);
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
    const spares = new Slot(...this.path.slice(0, -1), "$spare");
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

function record(next, typedAt = null) {
  if (history.now && !(typedAt && typedAt === lastTyped)) history.past.push(history.now);
  Object.assign(history, { past: history.past.slice(-MOST_UNDOS), now: next, future: [] });
  lastTyped = typedAt;
  keep();
  listener(!typedAt);
}

function step(from, to) {
  if (!from.length) return;
  to.push(history.now);
  history.now = from.pop();
  lastTyped = null;
  keep();
  listener(true);
}

// A browser has little room, so older steps give way if they must.
function keep(steps = MOST_UNDOS) {
  const text = JSON.stringify({ ...history, past: steps ? history.past.slice(-steps) : [] });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
  } catch {
    if (steps) keep(Math.floor(steps / 2));
  }
}
