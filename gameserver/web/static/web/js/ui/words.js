// The API's values in the page's language.

import { aiName, rulesetName } from "../api/catalogue.js";
import { language, numberText, t, tn } from "../i18n.js";

export { durationText, outcomeText, SIDES, TEAM } from "baghbakri-client/board/words.js";

const NO_BREAK_SPACE = "\u00a0";

export const PLAY_AS = { goat: t("Play as goats"), tiger: t("Play as tigers") };
export const opponentOf = (side) => (side === "goat" ? "tiger" : "goat");

export const movesText = (plies) => tn("%(count)s move", "%(count)s moves", plies);

/** Short facts on one line, without those that don't apply. */
export const factsText = (...facts) => facts.filter(Boolean).join(" · ");

// Chrome has no Nepali or Belarusian months, and figures are better than English ones.
const hasMonths = Intl.DateTimeFormat.supportedLocalesOf(language).length > 0;
const [dateLocale, dateStyle] = hasMonths ? [language, "medium"] : ["en-GB", "short"];

export const dateText = (iso) => new Date(iso).toLocaleDateString(dateLocale, { dateStyle });

export const momentText = (iso) =>
  new Date(iso).toLocaleString(dateLocale, { dateStyle, timeStyle: "short" });

/** The username, since plain text can't keep a display name apart from the words around it. */
export function playerText(player) {
  if (player.type === "ai") return t("%(level)s AI", { level: aiName(player.ai_level) });
  // All who follow a game get the same events, so this one name arrives in English.
  if (/^Deleted account$/.test(player.name)) return t("Deleted account");
  return player.username || player.name || t("Unknown");
}

const minutesText = (minutes) => t("%(minutes)s min", { minutes });
const secondsText = (seconds) => t("%(seconds)s s", { seconds });

export function clockText(clock) {
  if (!clock) return t("No clock");
  if (clock.days_per_move)
    return tn("%(count)s day a move", "%(count)s days a move", clock.days_per_move);
  const { initial_seconds: initial, increment_seconds: increment } = clock;
  const start = initial % 60 ? secondsText(initial) : minutesText(initial / 60);
  const text = increment ? `${start} + ${secondsText(increment)}` : start;
  return text.replaceAll(" ", NO_BREAK_SPACE);
}

/** For a game, a room, a seek or a challenge. */
export const termsText = ({ kind, ruleset, rated, unrated_reason, clock, position }) =>
  kind === "imported"
    ? factsText(rulesetName(ruleset), t("Imported"))
    : factsText(
        rulesetName(ruleset),
        rated && !unrated_reason ? t("Rated") : t("Casual"),
        clockText(clock),
        // A game, which has a kind, gives its current position under that name.
        !kind && position && t("From a set position"),
      );

export const ratingText = ({ rating, provisional }) =>
  `${numberText(Math.round(rating))}${provisional ? "?" : ""}`;

export const PROVISIONAL = t("A rating with “?” is still a guess. More rated games make it sure.");

/** Nothing for a reason that the API has added since. */
export function reasonText({ result, goats_killed }) {
  if (!result) return t("The game was not played to its end.");
  const goatsLost = result.winner === "tiger";
  const reasons = {
    goats_killed: tn(
      "The tigers killed %(count)s goat.",
      "The tigers killed %(count)s goats.",
      goats_killed,
    ),
    tigers_trapped: t("Every tiger is trapped."),
    goats_trapped: t("No goat can move."),
    repetition: t("The same position kept coming back."),
    no_progress: t("Too long passed without a placement or a kill."),
    resignation: goatsLost ? t("The goats resigned.") : t("The tigers resigned."),
    timeout: goatsLost ? t("The goats ran out of time.") : t("The tigers ran out of time."),
    abandonment: goatsLost ? t("The goats left the game.") : t("The tigers left the game."),
    forfeit: goatsLost ? t("The goats didn't come.") : t("The tigers didn't come."),
    agreement: t("Both players agreed to it."),
  };
  return reasons[result.reason] ?? "";
}

export const goatsText = (goats) => tn("%(count)s goat", "%(count)s goats", goats);

export const rulesetFacts = ({ tigers, goats, opening_goats, kills_to_win, chains }) =>
  factsText(
    tn("%(count)s tiger", "%(count)s tigers", tigers.length),
    goatsText(goats),
    opening_goats > 1 &&
      tn(
        "%(count)s goat placed at the start",
        "%(count)s goats placed at the start",
        opening_goats,
      ),
    tn("%(count)s kill to win", "%(count)s kills to win", kills_to_win),
    chains && t("chains of jumps"),
  );
