// Choosing scenes and shapes from their pictures.

import { button, byId, make } from "../dom.js";

const several = byId("picker-several").firstChild;

export const pictureOf = (field, name) => `/static/pictures/${field.pictures}/${name}.webp`;
export const hasPicture = (field, name) => field.pictured.includes(name);

// `choose` takes a value, a list of them, or one of the further options.
export function openPicker(field, options, chosen, choose) {
  let picked = chosen.filter((name) => hasPicture(field, name));
  const wordsFirst = options.toSorted(([a], [b]) => hasPicture(field, a) - hasPicture(field, b));
  const tiles = wordsFirst.map(([name, label]) => {
    const picture =
      hasPicture(field, name) && make("img", { src: pictureOf(field, name), alt: "" });
    return button([picture, make("span", {}, label)], () => pick(name), { value: name });
  });
  const mark = (names) => tiles.forEach((tile) => (tile.ariaPressed = names.includes(tile.value)));

  function pick(name) {
    if (!several.checked || !hasPicture(field, name)) {
      byId("picker").close();
      return choose(name);
    }
    picked = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name];
    mark(picked);
    choose(picked.length > 1 ? picked : (picked[0] ?? ""));
  }

  several.checked = picked.length > 1;
  mark(chosen);
  byId("picker-title").textContent = field.label;
  byId("tiles").replaceChildren(...tiles);
  byId("picker").onclose = () => document.activeElement === document.body && byId(opener)?.focus();
  const opener = document.activeElement.id;
  byId("picker").showModal();
  tiles.find((tile) => chosen.includes(tile.value))?.focus();
}
