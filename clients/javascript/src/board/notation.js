// Reads the API's notation. What is legal, only the server knows.

import { t } from "./i18n.js";

/** "c3", "a1-b2" or "a1xc3". A placement has no `from`. */
export function readMove(move) {
  const points = move.split(/[-x]/);
  return {
    from: points.length > 1 ? points[0] : null,
    to: points.at(-1),
    kills: move.includes("x"),
  };
}

/** "T3T/5/2G2/5/T3T g 19 0", as the same fields that a game has. */
export function readPosition(position) {
  const [rows, turn, shed, killed] = position.split(" ");
  const board = {};
  rows.split("/").forEach((row, index) => {
    const cells = row.replace(/\d+/g, (gap) => ".".repeat(gap));
    [...cells].forEach((cell, place) => {
      const point = `${String.fromCharCode(97 + place)}${index + 1}`;
      if (cell !== ".") board[point] = cell === "T" ? "tiger" : "goat";
    });
  });
  return {
    board,
    turn: turn === "t" ? "tiger" : "goat",
    goats_in_shed: Number(shed),
    goats_killed: Number(killed),
  };
}

export function moveInWords(move, side) {
  const { from, to, kills } = readMove(move);
  if (!from) return t("Goat placed on %(to)s.", { to });
  if (kills) return t("Tiger jumps from %(from)s to %(to)s and kills a goat.", { from, to });
  return side === "goat"
    ? t("Goat slides from %(from)s to %(to)s.", { from, to })
    : t("Tiger slides from %(from)s to %(to)s.", { from, to });
}

/** For a move that is yet to be made. */
export function adviceInWords(move, side) {
  const { from, to } = readMove(move);
  return from ? moveInWords(move, side) : t("Place a goat on %(to)s.", { to });
}
