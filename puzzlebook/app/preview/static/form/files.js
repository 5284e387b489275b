// Uploaded files, kept in the browser by their contents. Work has each one's name and key.

import { SPARE, jsonWithout } from "./slots.js";

const STORE = "files";

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = indexedDB.open("puzzlebook");
opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
const database = done(opening);
const store = async (mode) => (await database).transaction(STORE, mode).objectStore(STORE);

// Resolves to the file's key.
export async function keepFile(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const key = btoa(String.fromCharCode(...hash));
  await done((await store("readwrite")).put(new Blob([bytes]), key));
  return key;
}

// The work as the body of a request, with the files that it names.
export async function bodyOf({ spec, files }) {
  const body = new FormData();
  body.append("work", JSON.stringify(spec));
  for (const name of usedFiles({ spec, files })) {
    const blob = await done((await store("readonly")).get(files[name]));
    if (blob) body.append("files", blob, name);
  }
  return body;
}

// The file's name, with a number if another file has that already.
export function freeName(name, key, files, number = 1) {
  const offered = number > 1 ? name.replace(/(\.\w+)?$/, `-${number}$1`) : name;
  return (files[offered] ?? key) === key ? offered : freeName(name, key, files, number + 1);
}

// Those that it may name, as a scene's file may any. The server finds out which it does.
export function usedFiles({ spec, files }) {
  const text = jsonWithout(SPARE, spec).normalize();
  const named = Object.keys(files).filter((name) =>
    text.includes(name.normalize().split("/").at(-1)),
  );
  return named.some((name) => /\.ya?ml$/i.test(name)) ? Object.keys(files) : named;
}
