// The first screen: the examples, and opening a file. Either can be undone.

import { byId, setList } from "../dom.js";
import { fetchState } from "../status.js";
import { keepFile } from "./files.js";
import { resetFolds } from "./folds.js";
import { begin, work } from "./work.js";

export function showScreen() {
  if (!work()) history.replaceState(null, "", "#examples");
  const isStarting = location.hash === "#examples";
  document.body.classList.toggle("starting", isStarting);
  byId("start").hidden = !isStarting;
  byId("choices").hidden = byId("book").hidden = isStarting;
  byId("resume").hidden = !work();
}

async function start(address, options) {
  const { spec, files, errors = [] } = await fetchState(address, options);
  setList(
    byId("start-errors"),
    errors.map((error) => error.message),
  );
  if (!spec) return;
  const kept = async ([name, encoded]) => [
    name,
    await keepFile(Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))),
  ];
  resetFolds();
  begin(spec, Object.fromEntries(await Promise.all(Object.entries(files).map(kept))));
  location.hash = "#work";
  showScreen();
  for (const id of ["choices", "book"]) byId(id).scrollTo(0, 0);
}

for (const example of document.querySelectorAll("[data-example]")) {
  example.onclick = () => start(`/examples/${example.dataset.example}`);
}

byId("open").onchange = async ({ target }) => {
  const body = new FormData();
  body.append("file", target.files[0]);
  await start("/open", { method: "POST", body });
  target.value = ""; // or choosing the same file again would do nothing
};

addEventListener("hashchange", showScreen);
