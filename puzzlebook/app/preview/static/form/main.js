// The page with no spec: every change of the work builds the book anew.

import { byId } from "../dom.js";
import { offerDownload, offerPdfs } from "../downloads.js";
import { replaceOnClick, shownBook } from "../pages.js";
import { whenLost } from "../pictures.js";
import { fetchState, oneAtATime, showBusy, showState } from "../status.js";
import { bodyOf, usedFiles } from "./files.js";
import { drawForm, showProblems, withLabel } from "./form.js";
import { showScreen } from "./start.js";
import { CHANGES, Slot, jsonWithout } from "./slots.js";
import { canRedo, canUndo, redo, undo, whenChanged, work } from "./work.js";

// In milliseconds.
const AFTER_TYPING = 250;
const UNTIL_FINISHED = 400;

const SEED_DIGITS = 6;

const freshSeed = () => `${Math.ceil(Math.random() * 10 ** SEED_DIGITS)}`;

let timer;
let previousId = ""; // of the draft that was last asked for
let shownSections = null;

function schedule(pause) {
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
}

const refresh = oneAtATime(build);

// The state of older work is never shown.
async function build() {
  clearTimeout(timer);
  const sent = work();
  const body = await bodyOf(sent);
  body.append("known", shownBook()?.edition ?? "");
  body.append("previous", previousId);
  const state = await fetchState("/state", { method: "POST", body });
  previousId = state.id ?? previousId;
  if (sent !== work()) return build();
  if (!state.errors.length) shownSections = sectionsOf(sent);
  showProblems(state.errors);
  showState(state, withLabel);
  if (!state.isFinished) schedule(UNTIL_FINISHED);
  return state;
}

function changed(isRedrawn) {
  if (isRedrawn) drawForm();
  byId("undo").disabled = !canUndo();
  byId("redo").disabled = !canRedo();
  byId("download-spec").textContent = usedFiles(work()).length ? "Download zip" : "Download YAML";
  showBusy(true);
  schedule(isRedrawn ? 0 : AFTER_TYPING);
}

const sectionsOf = ({ spec }) => jsonWithout(CHANGES, spec.pages);

function replace({ place: [section, position] }) {
  if (shownSections !== sectionsOf(work())) return; // the pages are older, and it may have moved
  new Slot("pages", section, CHANGES, `${position}`, "seed").set(freshSeed());
}

async function post(address) {
  return fetch(address, { method: "POST", body: await bodyOf(work()) }).catch(() => null);
}

function undoByKey(event) {
  const isTyping = event.target.matches("textarea, input:not([type])");
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("shuffle").onclick = () => new Slot("seed").set(freshSeed());
for (const pressed of document.querySelectorAll("[data-download]")) {
  offerDownload(pressed, () => post(`/downloads/${pressed.dataset.download}`), refresh);
}
addEventListener("keydown", undoByKey);
whenChanged(changed);
whenLost(refresh);
replaceOnClick(replace);
offerPdfs(refresh);
showScreen();
if (work()) changed(true);
