// The summary, the mistakes and the warnings. A state is what the server says of the latest draft.

import { byId, setList, setText } from "./dom.js";
import { shownBook, showBook } from "./pages.js";

const UNREACHABLE = "The preview has stopped. Start it again with: puzzlebook preview";
const FAULT = "This is a fault in puzzlebook itself. The terminal shows where.";
const MORE = "There are more mistakes than these. Mend some to see the rest.";

export const failure = (message) => ({ errors: [{ message }], warnings: [], isFinished: true });

// The server explains a refusal in plain text. Any other failure is a fault of its own.
export const reasonOf = (response) =>
  response.headers.get("Content-Type").startsWith("text/plain") ? response.text() : null;

export async function fetchState(address, options) {
  try {
    const response = await fetch(address, options);
    return response.ok ? await response.json() : failure((await reasonOf(response)) ?? FAULT);
  } catch {
    return { ...failure(UNREACHABLE), isFinished: false };
  }
}

// The action, made to wait for its own earlier calls, so that no older state follows a newer one.
export function oneAtATime(action) {
  let latest = Promise.resolve();
  return () => (latest = latest.then(action, action));
}

export function showState(state, wording = (problem) => problem.message) {
  const hasErrors = state.errors.length > 0;
  const wasStale = document.body.classList.contains("stale");
  setList(byId("errors"), [...state.errors.map(wording), ...(state.hasMoreErrors ? [MORE] : [])]);
  if (state.isFinished) setList(byId("warnings"), state.warnings.map(wording));
  document.body.classList.toggle("stale", hasErrors);
  if ((state.book && state.book.id !== shownBook()?.id) || (wasStale && !hasErrors))
    setText(byId("refusal"), "");
  if (state.book) showBook(state.book);
  const book = shownBook();
  const note = hasErrors ? " (the last version that worked)" : "";
  setText(byId("summary"), book ? book.summary + note : "No pages yet");
  byId("summary").title = byId("summary").textContent;
  showBusy(!state.isFinished && !hasErrors);
}

export function showBusy(isBusy) {
  document.body.classList.toggle("busy", isBusy);
  byId("book").ariaBusy = isBusy;
}
