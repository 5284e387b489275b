// Loads the pictures that are in sight, a few at a time, and passes over those that have gone by.

const AT_ONCE = 2;
const RETRY_AFTER = 2000; // milliseconds

const inSight = new Set();
const wanted = new WeakMap(); // each picture's address
const asked = new WeakMap();
let loading = 0;
let onLost = async () => {};

const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes)
    inSight[isIntersecting ? "add" : "delete"](target);
  loadNext();
});

// A picture fails if the server has forgotten its draft, so it is first asked to make that again.
export function whenLost(action) {
  onLost = action;
}

export function want(image, address, [width, height]) {
  Object.assign(image, { width, height });
  wanted.set(image, address);
  observer.observe(image);
  queueMicrotask(loadNext);
}

function loadNext() {
  const due = [...inSight].filter(
    (image) => image.isConnected && asked.get(image) !== wanted.get(image),
  );
  due.sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top);
  due.slice(0, AT_ONCE - loading).forEach(load);
}

// The old picture stays until the new one is there.
async function load(image) {
  const src = wanted.get(image);
  asked.set(image, src);
  loading++;
  try {
    await Object.assign(new Image(), { src }).decode();
    if (asked.get(image) === src) image.src = src;
  } catch {
    setTimeout(retry, RETRY_AFTER, image, src);
  }
  loading--;
  loadNext();
}

async function retry(image, src) {
  if (wanted.get(image) !== src) return;
  await onLost();
  asked.delete(image);
  loadNext();
}
