// What a board says of its game.

import { language, numberText, t, tp } from "./i18n.js";

export const SIDES = ["goat", "tiger"];
export const TEAM = { goat: t("Goats"), tiger: t("Tigers") };

const twoDigits = new Intl.NumberFormat(language, { minimumIntegerDigits: 2 }).format;

export function durationText(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24)
    return t("%(days)sd %(hours)sh", { days: Math.floor(hours / 24), hours: hours % 24 });
  const head = hours ? `${numberText(hours)}:${twoDigits(minutes)}` : numberText(minutes);
  return `${head}:${twoDigits(seconds % 60)}`;
}

export function outcomeText({ status, result, kind }) {
  if (status === "active") return t("In play");
  if (!result) return kind === "imported" ? t("Unfinished") : t("Aborted");
  return { goat: t("Goats win"), tiger: t("Tigers win") }[result.winner] ?? tp("result", "Draw");
}

/** `side` is the user's, if they have one. */
export function headline(game, side) {
  if (game.status !== "active")
    return side && game.result?.winner === side ? t("You win!") : outcomeText(game);
  if (side === game.turn) return t("Your move");
  return game.turn === "goat" ? t("Goats to move") : t("Tigers to move");
}
