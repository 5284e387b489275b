// The page with no spec: every change of the form builds the book anew.

import { UNREACHABLE, byId, setView, show } from "./pages.js";

const PAUSE = 250; // milliseconds after the last keystroke
const TOO_LONG = "What was pasted is over the limit of 1 MB.";

const form = byId("choices");
const tasks = JSON.parse(form.dataset.tasks);
let timer;
let edits = 0;
let building = Promise.resolve();

// One build at a time, and only of the latest edit.
function schedule(pause = PAUSE) {
  const edit = ++edits;
  document.body.classList.add("busy");
  clearTimeout(timer);
  timer = setTimeout(() => (building = building.then(() => edit === edits && build(edit))), pause);
}

async function build(edit) {
  const state = await fetch("/state", { method: "POST", body: new URLSearchParams(new FormData(form)) })
    .then((response) => (response.status === 413 ? { errors: [TOO_LONG] } : response.json()))
    .catch(() => ({ errors: [UNREACHABLE] }));
  show(state);
  if (state.yaml) offer(state.yaml);
  if (edit === edits) document.body.classList.remove("busy");
}

function offer(yaml) {
  const link = byId("download-yaml");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  link.hidden = false;
}

function explainTask() {
  const [example, hint] = tasks[byId("lesson").value] ?? ["", ""];
  byId("task").value = example;
  byId("task-hint").textContent = hint;
  byId("task-control").hidden = !hint;
}

byId("lesson").addEventListener("input", explainTask);
byId("shuffle").onclick = () => {
  form.elements.seed.value = 100000 + Math.floor(Math.random() * 900000);
  schedule(0);
};
form.oninput = () => schedule();
form.onsubmit = (event) => event.preventDefault();

setView("sheets");
explainTask();
schedule(0);
