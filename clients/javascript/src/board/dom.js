// Builds elements. Strings only ever become text, never markup.

function build(create, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  const hasAttributes = content[0]?.constructor === Object;
  setAttributes(element, hasAttributes ? content.shift() : {});
  if (classes.length) element.classList.add(...classes);
  return fill(element, content);
}

/** `h("a.button", {href, onclick}, "Text", [more])`: the attributes may be left out. */
export const h = (selector, ...content) =>
  build((tag) => document.createElement(tag), selector, content);

export const svg = (selector, ...content) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value == null) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
}

/** Replaces the children, leaving out null and false. */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.flat(Infinity).filter((child) => child != null && child !== false),
  );
  return element;
}

/** Puts elements, by name, in the place of a translated sentence's placeholders. */
export const weave = (sentence, parts) =>
  sentence.split(/%\((\w+)\)s/).map((piece, index) => (index % 2 ? parts[piece] : piece));

/** Leaves unchanged text alone, so that screen readers don't repeat it. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export const icon = (name) =>
  svg("svg.icon", { "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

/** A tiger, a goat, the shed or the mouth. */
export const figure = (name) =>
  svg("svg.figure", { "aria-hidden": true }, svg("use", { href: `#${name}` }));

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
