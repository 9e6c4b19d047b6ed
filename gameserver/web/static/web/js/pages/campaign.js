import { diagram } from "baghbakri-client/board/drawing.js";
import { rulesetOf } from "../api/catalogue.js";
import { getAll, path } from "../api/http.js";
import { isMe, me } from "../api/session.js";
import { startGame } from "../game/starting.js";
import { t, tn } from "../i18n.js";
import { button, linkButton } from "../ui/buttons.js";
import { figure, h, icon } from "../ui/dom.js";
import { pageHead, tabs } from "../ui/layout.js";
import { factsText, goatsText, playerText, SIDES, TEAM } from "../ui/words.js";

function bestWin({ game_id, plies, takebacks }) {
  const text = factsText(
    tn("Best: %(count)s move", "Best: %(count)s moves", plies),
    takebacks && tn("%(count)s takeback", "%(count)s takebacks", takebacks),
  );
  return h("p.small", game_id ? h("a", { href: path`/games/${game_id}/replay` }, text) : text);
}

function levelButtons({ campaign_level, side, won }, title, inPlay) {
  const label = (text) => [text, h("span.unseen", ` ${title}`)];
  const start = () => startGame({ opponent: "ai", campaign_level, side });
  if (!inPlay)
    return button(label(won ? t("Play again") : t("Play")), start, won ? "" : ".primary");
  return h(
    ".stack.tight",
    linkButton(label(t("Continue")), path`/games/${inPlay.id}`, ".primary"),
    button(label(t("Start again")), start, ".compact"),
  );
}

function levelCard(level, games) {
  const number = level.campaign_level;
  const title = t("Level %(number)s", { number });
  const ruleset = rulesetOf(level.ruleset);
  const purple = ruleset.lines.filter((line) => line.purple).length;
  const facts = factsText(
    playerText({ type: "ai", ai_level: level.ai_level }),
    goatsText(ruleset.goats),
    purple && tn("%(count)s purple line", "%(count)s purple lines", purple),
  );
  // A game that was left before the best win is not one to continue.
  const inPlay = games.find(
    (game) =>
      game.campaign_level === number &&
      isMe(game.players[level.side]) &&
      !(level.best?.won_at > game.created_at),
  );
  return h(
    `li.card.level-card${level.unlocked ? "" : ".locked"}`,
    diagram(ruleset),
    h(
      ".stack.tight",
      h(".row.apart", h("p.eyebrow", title), level.won && h("span.badge.good", t("Won"))),
      h("h2", level.name),
      h("p.small", level.description),
      h("p.muted.small", facts),
      level.best && bestWin(level.best),
    ),
    level.unlocked
      ? levelButtons(level, title, inPlay)
      : h(
          "p.row.muted.small",
          icon("lock"),
          t("Win level %(number)s first", { number: number - 1 }),
        ),
  );
}

export async function campaignPage({ query, signal }) {
  const side = query.get("side") === "tiger" ? "tiger" : "goat";
  const [levels, games] = await Promise.all([
    getAll(path`/campaign?side=${side}`, signal),
    me() ? getAll(path`/me/games?status=active&kind=ai&side=${side}`, signal) : [],
  ]);
  const won = levels.filter((level) => level.won).length;
  const progress = t("Levels won: %(won)s of %(all)s", { won, all: levels.length });
  const sides = tabs(
    t("Your side"),
    SIDES.map((each) => [`/campaign?side=${each}`, [figure(each), TEAM[each]], each === side]),
  );
  return {
    title: factsText(t("Campaign"), TEAM[side]),
    content: h(
      ".stack",
      pageHead(t("Campaign"), progress, sides),
      h("progress", { value: won, max: levels.length, "aria-label": progress }),
      h(
        "ol.tiles.levels",
        levels.map((level) => levelCard(level, games)),
      ),
    ),
  };
}
