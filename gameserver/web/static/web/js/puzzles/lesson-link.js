import { path } from "../api/http.js";
import { isMe } from "../api/session.js";
import { t } from "../i18n.js";
import { linkButton } from "../ui/buttons.js";
import { icon } from "../ui/dom.js";

/** Nothing unless the review holds a move of the user's that the server makes a puzzle of. */
export function lessonLink(game, review) {
  const grades = review.exact ? ["blunder"] : ["blunder", "mistake"];
  const isMine = (side) => game.kind === "imported" || isMe(game.players[side]);
  return (
    review.moves.some(({ judgement, side }) => grades.includes(judgement) && isMine(side)) &&
    linkButton([icon("bulb"), t("Learn from your mistakes")], path`/games/${game.id}/lesson`)
  );
}
