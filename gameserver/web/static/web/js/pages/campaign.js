import { aiName, rulesetOf } from "../api/catalogue.js";
import { getAll, path } from "../api/http.js";
import { diagram } from "../board/drawing.js";
import { startCampaignLevel } from "../game/starting.js";
import { button } from "../ui/buttons.js";
import { figure, h, icon } from "../ui/dom.js";
import { pageHead, tabs } from "../ui/layout.js";
import { count, SIDES, TEAM } from "../ui/words.js";

function bestWin({ game_id, plies, takebacks }) {
  const text = `Best: ${count(plies, "move")}${takebacks ? `, ${count(takebacks, "takeback")}` : ""}`;
  return h("p.small", game_id ? h("a", { href: path`/games/${game_id}/replay` }, text) : text);
}

function levelCard(level, side) {
  const number = level.campaign_level;
  const ruleset = rulesetOf(level.ruleset);
  const purple = ruleset.lines.filter((line) => line.purple).length;
  const facts = [
    `${aiName(level.ai_level)} AI`,
    count(ruleset.goats, "goat"),
    purple && count(purple, "purple line"),
  ];
  const play = button(
    [level.won ? "Play again" : "Play", h("span.unseen", ` level ${number}`)],
    () => startCampaignLevel(number, side),
    level.won ? "" : ".primary",
  );
  return h(
    `li.card.level-card${level.unlocked ? "" : ".locked"}`,
    diagram(ruleset),
    h(
      ".stack.tight",
      h(".row.apart", h("p.eyebrow", `Level ${number}`), level.won && h("span.badge.good", "Won")),
      h("h2", level.name),
      h("p.small", level.description),
      h("p.muted.small", facts.filter(Boolean).join(" · ")),
      level.best && bestWin(level.best),
    ),
    level.unlocked ? play : h("p.row.muted.small", icon("lock"), `Win level ${number - 1} first`),
  );
}

export async function campaignPage({ query, signal }) {
  const side = query.get("side") === "tiger" ? "tiger" : "goat";
  const levels = await getAll(path`/campaign?side=${side}`, signal);
  const won = levels.filter((level) => level.won).length;
  const sides = tabs(
    "Side",
    SIDES.map((each) => [`/campaign?side=${each}`, [figure(each), TEAM[each]], each === side]),
  );
  return {
    title: `Campaign: ${TEAM[side]}`,
    content: h(
      ".stack",
      pageHead(
        "Campaign",
        `Each win opens the next level. You have won ${won} of ${levels.length}.`,
        sides,
      ),
      h("progress", { value: won, max: levels.length, "aria-label": "Levels won" }),
      h(
        "ol.tiles.levels",
        levels.map((level) => levelCard(level, side)),
      ),
    ),
  };
}
