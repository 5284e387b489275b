// Users' text only ever goes into the page as a text node, a value or an attribute.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (text, onclick, properties = {}) =>
  make("button", { type: "button", onclick, ...properties }, text);

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader repeats it
}

// Elements are reused, so that the scroll position and the old pictures last through an update.
export function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(create());
}

export function setList(list, lines) {
  resize(list, lines.length, () => make("li"));
  lines.forEach((line, index) => setText(list.children[index], line));
}
