// Says what happened at a ply, and what the review and the record's writer make of it.

import { moveInWords, moveText } from "baghbakri-client/board/notation.js";
import { valueText } from "../analysis/values.js";
import { unratedText } from "../game/heading.js";
import { t } from "../i18n.js";
import { figure, fill, h } from "../ui/dom.js";
import { outcomeText, reasonText } from "../ui/words.js";
import { certaintyText, verdictOf } from "./verdicts.js";

function sentences(game, { move, reviewed, ended }) {
  const ending = ended ? [reasonText(game), unratedText(game)] : [];
  if (!move) return ended ? ending : [t("Step through the game with the arrows.")];
  const said = reviewed?.comment || moveInWords(move.move, move.side);
  const better = verdictOf(reviewed) && reviewed.best_move;
  const unsaid = better && !said.includes(better);
  const advice = unsaid && t("Better was %(move)s.", { move: moveText(better) });
  return [said, advice, distanceText(reviewed), ...ending];
}

/** A blunder's comment says what it loses, but not how soon. */
function distanceText({ judgement, plies, outcome_after: outcome, drawn_by_no_progress } = {}) {
  const isUntold = judgement === "blunder" && plies && !drawn_by_no_progress;
  return isUntold && `(${valueText({ outcome, plies })})`;
}

/** `comment` is an imported record's own. */
export function showCaption(element, { game, move, reviewed, comment }) {
  const verdict = verdictOf(reviewed);
  const ended = game.status !== "active" && (move?.ply ?? 0) === game.ply;
  const headline = [
    move ? `${move.ply}. ${moveText(move.move)}` : t("The start"),
    verdict && [" ", h(`span.sign${verdict.classes}`, verdict.label)],
    reviewed && reviewed.judgement !== "best" && ` · ${certaintyText(reviewed)}`,
    ended && ` · ${outcomeText(game)}`,
  ];
  const advice = sentences(game, { move, reviewed, ended }).filter(Boolean).join(" ");
  element.dataset.side = move?.side ?? "";
  fill(
    element,
    h("span.side", move && figure(move.side)),
    h(
      ".words",
      h("p", h("strong", headline), " ", h("span.advice", advice)),
      comment && h("p.comment", { dir: "auto", translate: "no", tabindex: 0 }, comment),
    ),
  );
}
