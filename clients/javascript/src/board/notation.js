// Reads the API's notation. What is legal, only the server knows.

import { t } from "./i18n.js";

/** The move that ends a chain of jumps. */
export const STOP = "stop";

/** "c3", "a1-b2" or "a1xc3". A placement has no `from`, and a stop no `to` either. */
export function readMove(move) {
  if (move === STOP) return { from: null, to: null, kills: false };
  const points = move.split(/[-x]/);
  return {
    from: points.length > 1 ? points[0] : null,
    to: points.at(-1),
    kills: move.includes("x"),
  };
}

/** "T3T/5/2G2/5/T3T g 19 0", as the same fields that a game has. "(5)" is a stack. */
export function readPosition(position) {
  const [rows, turn, shed, killed] = position.split(" ");
  const [board, stacks] = [{}, {}];
  rows.split("/").forEach((row, index) => {
    let place = 0;
    for (const [mark, stack, gap] of row.matchAll(/\((\d+)\)|(\d)|./g)) {
      const point = `${String.fromCharCode(97 + place)}${index + 1}`;
      if (!gap) board[point] = mark === "T" ? "tiger" : "goat";
      if (stack) stacks[point] = Number(stack);
      place += Number(gap ?? 1);
    }
  });
  return {
    board,
    stacks,
    turn: turn === "t" ? "tiger" : "goat",
    goats_in_shed: Number(shed),
    goats_killed: Number(killed),
  };
}

/** A goat that is jumped stays until the server has spoken. */
export function piecesAfter({ board, stacks, turn }, { from, to }) {
  const after = { board: { ...board }, stacks: { ...stacks } };
  if (stacks[from] > 2) after.stacks[from]--;
  else if (stacks[from]) delete after.stacks[from];
  else delete after.board[from];
  if (board[to]) after.stacks[to] = (stacks[to] ?? 1) + 1;
  else if (to) after.board[to] = turn;
  return after;
}

/** As a list of moves shows it. */
export const moveText = (move) => (move === STOP ? t("Stop") : move);

export function moveInWords(move, side) {
  if (move === STOP) return t("Tiger stops jumping.");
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
  return to && !from ? t("Place a goat on %(to)s.", { to }) : moveInWords(move, side);
}
