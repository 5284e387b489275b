// A download is always of the book as it is now: it waits for a rebuild, and a mistake stops it.

import { byId, make, setText } from "./dom.js";
import { shownBook } from "./pages.js";
import { reasonOf } from "./status.js";

const MEND = "Mend the mistake first.";

// `refresh` shows the latest state, and resolves to it.
export function offerPdfs(refresh) {
  const latest = (part) => async () => {
    const state = await refresh();
    return state.errors.length
      ? null
      : fetch(`/drafts/${shownBook().id}/${part}.pdf`).catch(() => null);
  };
  offerDownload(byId("download"), latest("book"), refresh);
  offerDownload(byId("download-cover"), latest("cover"), refresh);
}

export function offerDownload(pressed, request, refresh) {
  pressed.onclick = async () => {
    if (pressed.ariaBusy === "true") return;
    pressed.ariaBusy = true;
    try {
      const response = await request();
      await (response?.ok ? save(response) : explain(response, refresh));
    } finally {
      pressed.ariaBusy = false;
    }
  };
}

async function save(response) {
  const disposition = response.headers.get("Content-Disposition");
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]+)/)[1];
  make("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

async function explain(response, refresh) {
  await refresh();
  const reason = (response && (await reasonOf(response))) ?? MEND;
  setText(byId("refusal"), `Nothing was downloaded. ${reason}`);
  byId("refusal").scrollIntoView({ block: "nearest" });
}
