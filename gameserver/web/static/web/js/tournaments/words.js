// A tournament's values in the page's language.

import { path } from "../api/http.js";
import { t, tn } from "../i18n.js";
import { h } from "../ui/dom.js";
import { factsText, momentText, termsText } from "../ui/words.js";

export const FORMATS = { arena: t("Arena"), swiss: t("Swiss"), round_robin: t("Round robin") };

export const tournamentAddress = (id) => path`/tournaments/${id}`;
export const isOpen = ({ status }) => status === "scheduled" || status === "running";

export const titleText = ({ name }) => name || t("Tournament");
export const titleOf = (tournament) =>
  h("bdi", { translate: tournament.name ? "no" : null }, titleText(tournament));

export const roundText = (round) => t("Round %(round)s", { round });

export const tournamentFacts = (tournament) =>
  factsText(
    FORMATS[tournament.format],
    tn("%(count)s player", "%(count)s players", tournament.players),
    termsText(tournament),
    tournament.games_per_pairing === 2 &&
      tournament.format !== "arena" &&
      t("Two games, one on each side"),
  );

export function stageText({ status, format, round, rounds, starts_at, end_reason }) {
  if (status === "scheduled")
    return starts_at ? momentText(starts_at) : t("The organiser will start it.");
  if (status === "running")
    return format === "arena" || !round
      ? t("In play")
      : t("Round %(round)s of %(rounds)s", { round, rounds });
  const reasons = {
    no_legal_round: t("No new pairings were possible."),
    too_few_players: t("Too few players."),
  };
  return factsText(status === "finished" ? t("Finished") : t("Cancelled"), reasons[end_reason]);
}
