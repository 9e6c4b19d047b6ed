// One ruleset's rating: its graph, and the record with each side.

import { get, path } from "../api/http.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { count, ratingText, SIDES, TEAM } from "../ui/words.js";
import { ratingGraph } from "./rating-graph.js";

function recordTable(record) {
  const row = (side) => {
    const { wins, draws, losses } = record[side];
    return h(
      "tr",
      h("th", { scope: "row" }, TEAM[side]),
      [wins, draws, losses].map((games) => h("td", games)),
    );
  };
  const heads = ["Side", "Won", "Drawn", "Lost"].map((name) => h("th", { scope: "col" }, name));
  return h("table.figures", h("thead", h("tr", heads)), h("tbody", SIDES.map(row)));
}

export async function ratingCard(user, ruleset, signal) {
  const address = path`/users/${user.username}/ratings/${ruleset.id}`;
  const [rating, history] = await Promise.all([
    get(address, signal),
    get(`${address}/history?limit=200`, signal),
  ]);
  if (!history.results.length) return h(".card", empty(`No rated game of ${ruleset.name} yet.`));
  const facts = [
    rating.rank && `Number ${rating.rank}`,
    count(rating.games, "rated game"),
    rating.provisional && "provisional",
  ];
  return h(
    ".card.columns",
    h(
      ".stack.tight",
      h("h2.eyebrow", `${ruleset.name} rating`),
      h("p.big-number", ratingText(rating)),
      h("p.muted.small", facts.filter(Boolean).join(" · ")),
      recordTable(rating.record),
    ),
    ratingGraph(history.results),
  );
}
