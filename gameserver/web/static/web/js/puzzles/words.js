// Puzzles and attempts in the page's language, and as lines of a list.

import { rulesetName } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { boardOf } from "../game/summaries.js";
import { numberText, t, tp } from "../i18n.js";
import { h } from "../ui/dom.js";
import { dateText, factsText } from "../ui/words.js";

export const THEMES = {
  double_threat: tp("theme", "Double threat"),
  trap: tp("theme", "Trap"),
  sacrifice: tp("theme", "Sacrifice"),
  waiting_move: tp("theme", "Waiting move"),
  declined_kill: tp("theme", "Declining a kill"),
  escape: tp("theme", "Escape"),
  defence: tp("theme", "Defence"),
  finish: tp("theme", "Ending the game"),
  placement: tp("theme", "While goats are placed"),
  sliding: tp("theme", "After the last goat is placed"),
};

export function taskText({ mistake, goal }) {
  if (mistake) return t("You played %(move)s. Find a better move.", mistake);
  return goal === "win" ? t("Find the move that wins.") : t("Find the move that holds the draw.");
}

/** Nothing for an attempt that wasn't rated. */
export function ratingNews({ rating, change }) {
  if (rating == null) return null;
  const signed = `${change < 0 ? "−" : "+"}${numberText(Math.abs(change))}`;
  return t("Puzzle rating: %(rating)s", { rating: `${numberText(rating)} (${signed})` });
}

export const solvedText = (solved) => (solved ? t("Solved") : t("Not solved"));

export const puzzleItem = ({ id, ruleset, position, attempt }, title = rulesetName(ruleset)) =>
  h(
    "li",
    h(
      "a.summary",
      { href: path`/puzzles/${id}` },
      boardOf({ ruleset, position }),
      h(
        ".stack.tight",
        h("strong", title),
        attempt && [
          h("span.muted.small", factsText(ratingNews(attempt), dateText(attempt.created_at))),
          h(".row", h(`span.badge.${attempt.solved ? "good" : "bad"}`, solvedText(attempt.solved))),
        ],
      ),
    ),
  );
