// The tree of moves as a list, with each variation set in under the move that it replaces.

import { moveText } from "baghbakri-client/board/notation.js";
import { numberText, t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";

export class Variations {
  #list = h(".line");
  #goTo;
  #current;

  element = h("section.variations", { "aria-label": t("Moves"), tabindex: 0 }, this.#list);

  constructor(goTo) {
    this.#goTo = goTo;
  }

  show(root, current) {
    const hadFocus = this.#list.contains(document.activeElement);
    this.#current = current;
    fill(this.#list, root.children.length ? this.#after(root) : h("p.muted", t("No moves yet.")));
    const marked = this.#list.querySelector("[aria-current]");
    if (hadFocus) (marked ?? this.element).focus({ preventScroll: true });
    requestAnimationFrame(() => {
      this.element.scrollTop = (marked?.offsetTop ?? 0) - this.element.clientHeight / 2;
    });
  }

  #after(start) {
    const parts = [];
    for (let node = start; node.children.length; node = node.children[0]) {
      const [main, ...others] = node.children;
      const branch = (other) => h(".line", this.#entry(other), this.#after(other));
      parts.push(this.#entry(main), others.map(branch));
    }
    return parts;
  }

  #entry(node) {
    return h(
      "button",
      { "aria-current": node === this.#current ? "step" : null, onclick: () => this.#goTo(node) },
      h("small", numberText(node.ply)),
      " ",
      moveText(node.move),
    );
  }
}
