// The page for a spec on disk: it asks the server, again and again, whether anything has changed.

import { offerPdfs } from "./downloads.js";
import { shownBook } from "./pages.js";
import { fetchState, oneAtATime, showState } from "./status.js";

const PAUSE = 200; // milliseconds

const refresh = oneAtATime(async () => {
  const state = await fetchState(`/state?known=${shownBook()?.edition ?? ""}`);
  showState(state);
  return state;
});

const watch = () => refresh().finally(() => setTimeout(watch, PAUSE));

offerPdfs(refresh);
watch();
