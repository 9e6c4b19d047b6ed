// What game this is: its terms, its campaign level, and the page's title.

import { purpleLegend } from "baghbakri-client/board/stage.js";
import { rulesetName, rulesetOf } from "../api/catalogue.js";
import { getAll, path } from "../api/http.js";
import { houseRulesLink } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { REGIONS, rulesAddress } from "../rules/regions.js";
import { h, setText } from "../ui/dom.js";
import { clockText, factsText, playerText } from "../ui/words.js";

export const sideAgainstAi = (game) => (game.players.goat.type === "ai" ? "tiger" : "goat");

/** The levels of the campaign that this game belongs to, if any. */
export async function campaignOf(game, signal) {
  return game.campaign_level ? getAll(path`/campaign?side=${sideAgainstAi(game)}`, signal) : [];
}

export const levelName = (game, campaign) =>
  campaign.find((level) => level.campaign_level === game.campaign_level)?.name;

export const gameTitle = ({ players }) =>
  t("%(goat)s v %(tiger)s", { goat: playerText(players.goat), tiger: playerText(players.tiger) });

export function kindText({ kind, campaign_level: level, tournament_id }) {
  if (tournament_id) return t("Tournament");
  if (level) return t("Campaign level %(level)s", { level });
  return {
    ai: t("Against the AI"),
    local: t("Two players"),
    online: t("Online"),
    imported: t("Imported"),
  }[kind];
}

/** Why a rated game did not count, if so. */
export function unratedText({ unrated_reason: reason, rated, players }) {
  const bots = Object.values(players).filter((player) => player.is_bot);
  if (!reason && rated && bots.length === 1 && !bots[0].is_house)
    return t("In a game with this bot, only the bot's rating changes.");
  if (!reason) return null;
  const reasons = {
    too_many_quick_games: t("Not rated: these two players have had too many very short games."),
    house_bot_timed_out: t("Not rated: the bot ran out of time."),
    account_deleted: t("Not rated: a player deleted their account."),
    custom_position: t("Not rated: it did not begin from the usual start."),
  };
  return reasons[reason] ?? t("This game did not count for ratings.");
}

export class Heading {
  #facts = h("p.eyebrow");
  #activity;

  /** `activity` is what the user does with the game, if not play it. */
  constructor(game, campaign, activity) {
    this.#activity = activity;
    this.element = h(
      ".heading.stack.tight",
      this.#facts,
      h("h1", levelName(game, campaign) ?? rulesetName(game.ruleset)),
      houseRulesLink(game),
      purpleLegend(rulesetOf(game.ruleset)),
      REGIONS.has(game.ruleset) && h("a", { href: rulesAddress(game.ruleset) }, t("Rules")),
    );
    this.show(game);
  }

  show(game) {
    const counts = !game.unrated_reason && game.status !== "aborted";
    const facts = factsText(
      this.#activity,
      kindText(game),
      game.round && t("Round %(round)s", { round: game.round }),
      (game.rated || game.unrated_reason) && (counts ? t("Rated") : t("Not rated")),
      game.clock && !this.#activity && clockText(game.clock),
    );
    setText(this.#facts, facts);
  }
}
