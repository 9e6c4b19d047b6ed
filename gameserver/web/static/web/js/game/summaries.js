// A game as a line of a list, or as a card with its board.

import { boardCanvas, diagram } from "baghbakri-client/board/drawing.js";
import { loadRuleset, rulesetOf } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { nameOf } from "../ui/names.js";
import { report } from "../ui/toasts.js";
import { dateText, factsText, movesText, outcomeText, SIDES, termsText } from "../ui/words.js";
import { kindText } from "./heading.js";
import { sidesOf } from "./live.js";

function verdict(game, user) {
  if (game.status === "active" && sidesOf(game).includes(game.turn))
    return h("span.badge.good", t("Your move"));
  const sides = SIDES.filter((side) => user && game.players[side].id === user.id);
  if (sides.length !== 1 || !game.result?.winner) return h("span.badge", outcomeText(game));
  const won = game.result.winner === sides[0];
  const texts = won
    ? { goat: t("Won as goats"), tiger: t("Won as tigers") }
    : { goat: t("Lost as goats"), tiger: t("Lost as tigers") };
  return h(`span.badge.${won ? "good" : "bad"}`, texts[sides[0]]);
}

/** An import was not played on the day that it was stored. */
function whenText({ kind, created_at }) {
  const date = dateText(created_at);
  return kind === "imported" ? t("Imported on %(date)s", { date }) : date;
}

/** A list doesn't wait for house rules. */
export function boardOf({ ruleset: id, position }) {
  if (rulesetOf(id)) return diagram(rulesetOf(id), position);
  const blank = boardCanvas({ "aria-hidden": true });
  loadRuleset(id).then((ruleset) => blank.replaceWith(diagram(ruleset, position)), report);
  return blank;
}

/** The result is told from the side of `user`, if they played. */
export function gameItem(game, user) {
  const name = (side) => nameOf(game.players[side], { linked: false });
  const href = game.status === "active" ? path`/games/${game.id}` : path`/games/${game.id}/replay`;
  return h(
    "li",
    h(
      "a.summary",
      { href },
      boardOf(game),
      h(
        ".stack.tight",
        h(
          "strong",
          game.kind === "local"
            ? kindText(game)
            : [name("goat"), h("span.muted", " – "), name("tiger")],
        ),
        h("span.muted.small", game.campaign_level ? kindText(game) : termsText(game)),
        h(".row.muted.small", verdict(game, user), factsText(movesText(game.ply), whenText(game))),
      ),
    ),
  );
}

export const gameList = (games, user) =>
  h(
    "ul.games",
    games.map((game) => gameItem(game, user)),
  );
