// The page for a spec on disk: it asks the server, again and again, whether anything has changed.

import { UNREACHABLE, setView, show, shownId } from "./pages.js";

const PAUSE = 200; // milliseconds

for (const radio of document.getElementsByName("view")) {
  radio.onchange = () => setView(radio.value);
  if (radio.checked) setView(radio.value);
}

async function watch() {
  try {
    show(await (await fetch(`/state?known=${shownId()}`)).json());
  } catch {
    show({ errors: [UNREACHABLE] });
  }
  setTimeout(watch, PAUSE);
}

watch();
