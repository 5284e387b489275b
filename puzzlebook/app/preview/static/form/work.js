// The user's work with its history, kept in the browser.
// Each tab has its own, and a new tab begins with the latest of any.

const KEY = "puzzlebook work";
const MOST_UNDOS = 100;

const stored = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
const steps = JSON.parse(stored) ?? { past: [], now: null, future: [] };
let lastTyped = null; // the place whose further keystrokes join the last step
let listener = () => {};

export const work = () => steps.now;
export const canUndo = () => steps.past.length > 0;
export const canRedo = () => steps.future.length > 0;

// It is told whether the form must be drawn again, as it need not be for typing.
export function whenChanged(action) {
  listener = action;
}

export function begin(spec, files) {
  record({ spec, files });
}

export function edit(change, typedAt = null) {
  const copy = structuredClone(steps.now);
  change(copy);
  record(copy, typedAt);
}

export const undo = () => step(steps.past, steps.future);
export const redo = () => step(steps.future, steps.past);

function record(next, typedAt = null) {
  if (steps.now && !(typedAt && typedAt === lastTyped)) steps.past.push(steps.now);
  Object.assign(steps, { past: steps.past.slice(-MOST_UNDOS), now: next, future: [] });
  lastTyped = typedAt;
  keep();
  listener(!typedAt);
}

function step(from, to) {
  if (!from.length) return;
  to.push(steps.now);
  steps.now = from.pop();
  lastTyped = null;
  keep();
  listener(true);
}

// A browser has little room, so older steps give way if they must.
function keep(undos = MOST_UNDOS) {
  const text = JSON.stringify({ ...steps, past: undos ? steps.past.slice(-undos) : [] });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
  } catch {
    if (undos) keep(Math.floor(undos / 2));
  }
}
