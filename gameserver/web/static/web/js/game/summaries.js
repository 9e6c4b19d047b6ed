// A game as a line of a list, or as a card with its board.

import { rulesetOf } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { diagram } from "../board/drawing.js";
import { h } from "../ui/dom.js";
import { nameOf } from "../ui/names.js";
import { count, dateText, outcomeText, SIDES, termsText } from "../ui/words.js";
import { sidesOf } from "./live.js";

function verdict(game, user) {
  if (game.status === "active" && sidesOf(game).includes(game.turn))
    return h("span.badge.good", "Your move");
  const sides = SIDES.filter((side) => user && game.players[side].id === user.id);
  if (sides.length !== 1 || !game.result?.winner) return h("span.badge", outcomeText(game));
  const won = game.result.winner === sides[0];
  return h(`span.badge.${won ? "good" : "bad"}`, `${won ? "Won" : "Lost"} as ${sides[0]}s`);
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
      diagram(rulesetOf(game.ruleset), game.position),
      h(
        ".stack.tight",
        h(
          "strong",
          game.kind === "local"
            ? "Two players, one device"
            : [name("goat"), h("span.muted", " v "), name("tiger")],
        ),
        h("span.muted.small", termsText(game)),
        h(
          ".row.muted.small",
          verdict(game, user),
          `${count(game.ply, "move")} · ${dateText(game.created_at)}`,
        ),
      ),
    ),
  );
}

export const gameList = (games, user) =>
  h(
    "ul.games",
    games.map((game) => gameItem(game, user)),
  );
