// The page with no spec: every change of the form builds the book anew.

import { UNREACHABLE, byId, setView, show } from "./pages.js";

const PAUSE = 250; // milliseconds after the last keystroke
const TOO_LONG = "What was pasted is over the limit of 1 MB.";

const form = byId("choices");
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

// A control that follows a select shows the example and hint of the choice, or else is hidden.
function follow(control) {
  const select = byId(control.dataset.follows);
  const examples = JSON.parse(control.dataset.examples);
  const explain = () => {
    const [example, hint] = examples[select.value] ?? ["", ""];
    control.querySelector("[name]").value = example;
    control.querySelector("small").textContent = hint;
    control.hidden = !hint;
  };
  select.addEventListener("input", explain);
  explain();
}

byId("shuffle").onclick = () => {
  form.elements.seed.value = 100000 + Math.floor(Math.random() * 900000);
  schedule(0);
};
form.oninput = () => schedule();
form.onsubmit = (event) => event.preventDefault();

setView("sheets");
form.querySelectorAll("[data-follows]").forEach(follow);
schedule(0);
