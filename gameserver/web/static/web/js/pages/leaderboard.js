import { ratedRulesets } from "../api/catalogue.js";
import { get, path } from "../api/http.js";
import { hasAccount, isMe } from "../api/session.js";
import { numberText, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { empty, pagedList, pageHead, tabs } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { factsText, PROVISIONAL, ratingText } from "../ui/words.js";

const row = (entry) =>
  h(
    isMe(entry.user) ? "tr.mine" : "tr",
    h("td", h("span.rank", { "data-rank": entry.rank }, numberText(entry.rank))),
    h("th", { scope: "row" }, nameOf(entry.user)),
    h("td", h("strong", ratingText(entry))),
    h("td", numberText(entry.games)),
  );

export async function leaderboardPage({ query, signal }) {
  const offered = ratedRulesets();
  const ruleset = offered.find(({ id }) => id === query.get("ruleset")) ?? offered[0];
  const pool = query.get("pool") === "bots" ? "bots" : "humans";
  const link = (id, which) => path`/leaderboard?ruleset=${id}&pool=${which}`;
  const holder = h("tbody");
  const heads = [t("Rank"), t("Player"), t("Rating"), t("Games")].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const [table, mine] = await Promise.all([
    pagedList({
      address: path`/leaderboards/${ruleset.id}?pool=${pool}`,
      signal,
      item: row,
      holder,
      frame: h("table.figures.ranking", h("thead", h("tr", heads)), holder),
      none: empty(t("No rated game yet."), " ", h("a", { href: "/online" }, t("Play online"))),
    }),
    hasAccount() && get(path`/leaderboards/${ruleset.id}/me`, signal),
  ]);
  return {
    title: factsText(t("Leaderboard"), ruleset.name),
    content: h(
      ".stack.medium",
      pageHead(
        t("Leaderboard"),
        mine?.rank ? t("You are number %(rank)s.", { rank: mine.rank }) : null,
      ),
      h(
        ".row.apart",
        tabs(
          t("Ruleset"),
          offered.map(({ id, name }) => [link(id, pool), name, id === ruleset.id]),
        ),
        tabs(
          t("Players"),
          [
            ["humans", t("People")],
            ["bots", t("Bots")],
          ].map(([which, name]) => [link(ruleset.id, which), name, which === pool]),
        ),
      ),
      h(".card", table),
      h("p.muted.small", PROVISIONAL),
    ),
  };
}
