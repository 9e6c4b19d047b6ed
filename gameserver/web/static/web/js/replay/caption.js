// Says what happened at a ply, and what the review makes of it.

import { moveInWords } from "../board/notation.js";
import { figure, fill, h } from "../ui/dom.js";
import { outcomeText, reasonText } from "../ui/words.js";
import { verdictOf } from "./verdicts.js";

export function showCaption(element, { game, move, reviewed }) {
  const verdict = verdictOf(reviewed);
  const ended = game.status !== "active" && (move?.ply ?? 0) === game.ply;
  let [headline, detail] = ["The start", "Step with the buttons or the arrow keys."];
  if (move) {
    headline = [
      `${move.ply}. ${move.move}`,
      verdict && [" ", h(`span.sign.${verdict.name}`, verdict.label)],
    ];
    detail = reviewed?.comment || moveInWords(move.move, move.side);
    if (verdict && !detail.includes(reviewed.best_move))
      detail += ` Better was ${reviewed.best_move}.`;
  }
  if (ended) detail = `${verdict ? `${detail} ` : ""}${outcomeText(game)}. ${reasonText(game)}`;
  element.dataset.side = move?.side ?? "";
  fill(
    element,
    h("span.side", move && figure(move.side)),
    h("p", h("strong", headline), " ", h("span.advice", detail)),
  );
}
