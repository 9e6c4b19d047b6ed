// The API's values in English. Values that it may add later are shown as they come.

import { aiName, rulesetName } from "../api/catalogue.js";

const NO_BREAK_SPACE = "\u00a0";

export const SIDES = ["goat", "tiger"];
export const TEAM = { goat: "Goats", tiger: "Tigers" };
export const opponentOf = (side) => (side === "goat" ? "tiger" : "goat");

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const dateText = (iso) =>
  new Date(iso).toLocaleDateString(undefined, { dateStyle: "medium" });

export function playerText(player) {
  if (player.type === "ai") return `${aiName(player.ai_level)} AI`;
  return player.username || player.name || "Unknown";
}

export function clockText(clock) {
  if (!clock) return "No clock";
  if (clock.days_per_move) return `${count(clock.days_per_move, "day")} a move`;
  const { initial_seconds: initial, increment_seconds: increment } = clock;
  const start = initial % 60 ? `${initial} s` : `${initial / 60} min`;
  return (increment ? `${start} + ${increment} s` : start).replaceAll(" ", NO_BREAK_SPACE);
}

export function durationText(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** For a game, a room, a seek or a challenge. */
export const termsText = ({ ruleset, rated, clock }) =>
  [rulesetName(ruleset), rated ? "Rated" : "Casual", clockText(clock)].join(" · ");

export const ratingText = ({ rating, provisional }) =>
  `${Math.round(rating)}${provisional ? "?" : ""}`;

export function outcomeText({ status, result, kind }) {
  if (status === "active") return "In play";
  if (!result) return kind === "imported" ? "Unfinished" : "Aborted";
  return result.winner ? `${TEAM[result.winner]} win` : "Draw";
}

export function reasonText({ result, goats_killed }) {
  if (!result) return "The game was not played to its end.";
  const losers = `The ${opponentOf(result.winner)}s`;
  const reasons = {
    goats_killed: `The tigers killed ${count(goats_killed, "goat")}.`,
    tigers_trapped: "Every tiger is trapped.",
    goats_trapped: "No goat can move.",
    repetition: "The same position kept coming back.",
    no_progress: "Too long passed without a placement or a kill.",
    resignation: `${losers} resigned.`,
    timeout: `${losers} ran out of time.`,
    abandonment: `${losers} left the game.`,
    agreement: "Both players agreed to it.",
  };
  return reasons[result.reason] ?? `Reason: ${result.reason.replaceAll("_", " ")}.`;
}

export const rulesetFacts = ({ tigers, goats, opening_goats, kills_to_win }) =>
  `${count(tigers.length, "tiger")} against ${count(goats, "goat")}, who open with ${opening_goats}. ` +
  `Tigers win by ${count(kills_to_win, "kill")}.`;
