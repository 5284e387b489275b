// The page for a spec on disk: it asks the server, again and again, whether anything has changed.

import { offerPdfs } from "./downloads.js";
import { shownBook } from "./pages.js";
import { fetchState, showState } from "./status.js";

const PAUSE = 200; // milliseconds

let latest = Promise.resolve();

// One request at a time, so that no older state is shown after a newer one.
function refresh() {
  latest = latest.then(async () => {
    const state = await fetchState(`/state?known=${shownBook()?.edition ?? ""}`);
    showState(state);
    return state;
  });
  return latest;
}

async function watch() {
  await refresh();
  setTimeout(watch, PAUSE);
}

offerPdfs(refresh);
watch();
