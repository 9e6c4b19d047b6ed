// One ruleset's rating: its graph, and the record with each side.

import { get, path } from "../api/http.js";
import { numberText, t, tn } from "../i18n.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { factsText, PROVISIONAL, ratingText, SIDES, TEAM } from "../ui/words.js";
import { ratingGraph } from "./rating-graph.js";

function recordTable(record) {
  const row = (side) => {
    const { wins, draws, losses } = record[side];
    return h(
      "tr",
      h("th", { scope: "row" }, TEAM[side]),
      [wins, draws, losses].map((games) => h("td", numberText(games))),
    );
  };
  const heads = [t("Side"), t("Won"), t("Drawn"), t("Lost")].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h("table.figures", h("thead", h("tr", heads)), h("tbody", SIDES.map(row)));
}

export async function ratingCard(user, ruleset, signal) {
  const address = path`/users/${user.username}/ratings/${ruleset.id}`;
  const [rating, history] = await Promise.all([
    get(address, signal),
    get(`${address}/history?limit=200`, signal),
  ]);
  if (!history.results.length) return h(".card", empty(t("No rated game yet.")));
  const facts = factsText(
    rating.rank && t("Number %(rank)s", { rank: rating.rank }),
    tn("%(count)s rated game", "%(count)s rated games", rating.games),
  );
  return h(
    ".card.columns",
    h(
      ".stack.tight",
      h("h2.eyebrow", factsText(t("Rating"), ruleset.name)),
      h("p.big-number", ratingText(rating)),
      h("p.muted.small", facts),
      rating.provisional && h("p.muted.small", PROVISIONAL),
      recordTable(rating.record),
    ),
    ratingGraph(history.results),
  );
}
