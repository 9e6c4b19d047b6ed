// Asks for a game's review, and shows its graph and each side's faults.

import { Problem, path, settled } from "../api/http.js";
import { act } from "../api/session.js";
import { button } from "../ui/buttons.js";
import { fill, h, icon } from "../ui/dom.js";
import { SIDES, TEAM } from "../ui/words.js";
import { reviewGraph } from "./graph.js";
import { allVerdicts } from "./verdicts.js";

function tally({ moves, accuracy }) {
  const row = (side) =>
    h(
      "tr",
      h("th", { scope: "row" }, TEAM[side]),
      h("td", accuracy[side] == null ? "–" : `${Math.round(accuracy[side])}%`),
      allVerdicts.map(({ name }) =>
        h("td", moves.filter((move) => move.side === side && move.judgement === name).length),
      ),
    );
  const heads = allVerdicts.map(({ name, sign, plural }) =>
    h(
      "th",
      { scope: "col", title: plural },
      h(`span.sign.${name}`, { "aria-hidden": true }, sign),
      h("span.unseen", plural),
    ),
  );
  return h(
    "table.figures.dense",
    h(
      "thead",
      h("tr", h("th", { scope: "col" }, "Side"), h("th", { scope: "col" }, "Accuracy"), heads),
    ),
    h("tbody", SIDES.map(row)),
  );
}

export class ReviewPanel {
  element = h("section.review.stack.tight", { "aria-label": "Review" });
  #graph = null;
  #options;

  /** `options` are `{gameId, goTo, onReview, signal}`. */
  constructor(options) {
    this.#options = options;
    this.#offer();
  }

  #offer(refusal) {
    fill(
      this.element,
      refusal && h("p.error", { role: "alert" }, refusal),
      button([icon("chart"), "Review this game"], () => this.load(), ".primary"),
    );
  }

  async load() {
    const { gameId, signal } = this.#options;
    const address = path`/games/${gameId}/review`;
    fill(
      this.element,
      h("p.notice.working", { role: "status" }, "The AI is reviewing every move…"),
    );
    try {
      let review = await act(address, {}, signal);
      if (review.status === "pending") review = await settled(address, signal);
      if (review.status === "done") this.#show(review);
      else this.#offer("The review failed. Ask for it again.");
    } catch (error) {
      if (error instanceof Problem) this.#offer(error.message);
      else if (!signal.aborted) throw error;
    }
  }

  #show(review) {
    const { goTo, onReview } = this.#options;
    const deciding = review.deciding_ply;
    this.#graph = reviewGraph(review, goTo);
    fill(
      this.element,
      this.#graph.element,
      tally(review),
      h(
        ".row.apart",
        h("span.muted.small", review.exact ? "Exact values" : "Estimated values"),
        deciding ? button("Deciding move", () => goTo(deciding), ".compact") : null,
      ),
    );
    onReview(review);
  }

  point(ply) {
    this.#graph?.point(ply);
  }
}
