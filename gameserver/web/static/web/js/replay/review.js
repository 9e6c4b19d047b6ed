// Asks for a game's review, and shows its graph and each side's faults.

import { Problem, path, whenDone } from "../api/http.js";
import { act } from "../api/session.js";
import { language, numberText, t, tp } from "../i18n.js";
import { button } from "../ui/buttons.js";
import { fill, h, icon } from "../ui/dom.js";
import { SIDES, TEAM } from "../ui/words.js";
import { reviewGraph } from "./graph.js";
import { allVerdicts } from "./verdicts.js";

const percentText = new Intl.NumberFormat(language, { style: "percent" }).format;

const UNDECIDED = {
  no_blunder: t("No move decided the game: nobody blundered."),
  won_from_start: t("No move decided the game: it was won from the start."),
  ended_early: t("No move decided the game: it ended before it was lost on the board."),
  gradual: t("No move decided the game: it was lost little by little."),
};

function tally({ moves, accuracy }) {
  const row = (side) =>
    h(
      "tr",
      h("th", { scope: "row" }, TEAM[side]),
      h("td", accuracy[side] == null ? "–" : percentText(accuracy[side] / 100)),
      allVerdicts.map(({ name }) =>
        h(
          "td",
          numberText(moves.filter((move) => move.side === side && move.judgement === name).length),
        ),
      ),
    );
  const heads = allVerdicts.map(({ name, sign, label }) =>
    h(
      "th",
      { scope: "col", title: label },
      h(`span.sign.${name}`, { "aria-hidden": true }, sign),
      h("span.unseen", label),
    ),
  );
  return h(
    "table.figures.dense",
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, t("Side")),
        h("th", { scope: "col" }, t("Accuracy")),
        heads,
      ),
    ),
    h("tbody", SIDES.map(row)),
  );
}

export class ReviewPanel {
  element = h("section.review.stack.tight", { "aria-label": tp("noun", "Review") });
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
      button([icon("chart"), t("Review this game")], () => this.load(), ".primary"),
    );
  }

  async load() {
    const { gameId, signal } = this.#options;
    const address = path`/games/${gameId}/review`;
    fill(
      this.element,
      h("p.notice.working", { role: "status" }, t("The AI is reviewing every move…")),
    );
    try {
      let review = await act(address, {}, signal);
      if (review.status === "pending") review = await whenDone(address, signal);
      if (review.status === "done") this.#show(review);
      else this.#offer(t("The review failed. Ask for it again."));
    } catch (error) {
      if (error instanceof Problem) this.#offer(error.message);
      else if (!signal.aborted) throw error;
    }
  }

  #show(review) {
    const { goTo, onReview } = this.#options;
    const deciding = review.deciding_ply;
    // On a phone the board is by now above the screen.
    const showDeciding = () => {
      goTo(deciding);
      scrollTo(0, 0);
    };
    this.#graph = reviewGraph(review, goTo);
    fill(
      this.element,
      this.#graph.element,
      tally(review),
      h(
        "p.muted.small",
        review.exact
          ? t("Outcomes and filled marks are exact. Hollow marks and accuracy are estimates.")
          : t("This review is an estimate."),
      ),
      deciding
        ? button(t("Deciding move"), showDeciding, ".compact")
        : h("p.small", UNDECIDED[review.no_deciding_move]),
    );
    onReview(review);
  }

  point(ply) {
    this.#graph?.point(ply);
  }
}
