// The moves so far, numbered by ply.

import { t } from "../i18n.js";
import { fill, h } from "../ui/dom.js";

export class Scoresheet {
  #list = h("ol", { "data-empty": t("No moves yet.") });
  element = h("section.scoresheet", { "aria-label": t("Moves"), tabindex: 0 }, this.#list);

  /** Each entry is a move's content: its text, or a button. */
  show(entries) {
    fill(
      this.#list,
      entries.map((entry) => h("li", entry)),
    );
  }

  /** Marks a ply, and scrolls to it without moving the page. */
  point(ply) {
    const items = [...this.#list.children];
    items.forEach((item, index) => {
      item.ariaCurrent = index + 1 === ply ? "step" : null;
    });
    requestAnimationFrame(() => {
      this.element.scrollTop = (items[ply - 1]?.offsetTop ?? 0) - this.element.clientHeight / 2;
    });
  }
}
