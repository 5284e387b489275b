// The page with no spec: every change of the work builds the book anew.

import { byId } from "../dom.js";
import { offerDownload, offerPdfs } from "../downloads.js";
import { replaceOnClick, shownBook } from "../pages.js";
import { whenLost } from "../pictures.js";
import { fetchState, showBusy, showState } from "../status.js";
import { bodyOf, usedFiles } from "./files.js";
import { drawForm, showProblems, withLabel } from "./form.js";
import { showScreen } from "./start.js";
import { Slot, canRedo, canUndo, freshSeed, redo, undo, whenChanged, work } from "./work.js";

// In milliseconds.
const AFTER_TYPING = 250;
const UNTIL_FINISHED = 400;

let timer;
let latest = Promise.resolve();
let shownSections = null;

function schedule(pause) {
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
}

// One request at a time, and the state of older work is never shown.
function refresh() {
  latest = latest.then(build);
  return latest;
}

async function build() {
  clearTimeout(timer);
  const sent = work();
  const body = await bodyOf(sent);
  body.append("known", shownBook()?.edition ?? "");
  const state = await fetchState("/state", { method: "POST", body });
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

const sectionsOf = ({ spec }) => JSON.stringify(spec.pages, (key, value) => (key === "$replaced" ? undefined : value));

function replace({ place: [section, position] }) {
  if (shownSections !== sectionsOf(work())) return; // the pages are older, and it may have moved
  new Slot("pages", section, "$replaced", `${position}`).set(freshSeed());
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
