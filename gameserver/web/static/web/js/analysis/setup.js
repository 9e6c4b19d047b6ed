// A position as it is being set up. It may be impossible: only the server can tell.

import { readPosition } from "baghbakri-client/board/notation.js";

export class Setup {
  #ruleset;

  /** Its fields are those that `readPosition` gives. */
  constructor(ruleset, position) {
    this.#ruleset = ruleset;
    const start = readPosition(ruleset.start_position);
    this.hasShed = start.goats_in_shed > 0;
    this.hasStacks = Object.keys(start.stacks).length > 0 || ruleset.restack_points.length > 0;
    Object.assign(this, readPosition(position));
  }

  /** `piece` is a side, or "none". A second tap takes a piece away, or makes a stack of goats. */
  put(piece, point) {
    const [isThere, height] = [this.board[point] === piece, this.stacks[point] ?? 1];
    delete this.board[point];
    delete this.stacks[point];
    if (isThere && piece === "goat" && this.hasStacks) this.stacks[point] = height + 1;
    else if (isThere || piece === "none") return this.#countGoats();
    this.board[point] = piece;
    return this.#countGoats();
  }

  kill(goats) {
    this.goats_killed = goats;
    this.#countGoats();
  }

  clear() {
    Object.assign(this, { board: {}, stacks: {} });
    this.kill(0);
  }

  /** Goats that are not on the board are in the shed or, without one, killed. */
  #countGoats() {
    const points = Object.keys(this.board).filter((point) => this.board[point] === "goat");
    const away = points.reduce(
      (left, point) => left - (this.stacks[point] ?? 1),
      this.#ruleset.goats,
    );
    if (this.hasShed) this.goats_in_shed = Math.max(0, away - this.goats_killed);
    else this.goats_killed = Math.max(0, away);
  }

  toString() {
    const rows = [];
    for (const { name } of this.#ruleset.points) {
      const letter = { goat: "G", tiger: "T" }[this.board[name]] ?? ".";
      const row = Number(name.slice(1)) - 1;
      rows[row] = (rows[row] ?? "") + (this.stacks[name] ? `(${this.stacks[name]})` : letter);
    }
    const pieces = rows.join("/").replace(/\.+/g, (gap) => gap.length);
    return `${pieces} ${this.turn[0]} ${this.goats_in_shed} ${this.goats_killed}`;
  }
}
