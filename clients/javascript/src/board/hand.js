// Turns taps and drags into moves. An illegal one is sent too: the server says which rule it breaks.

import { t } from "./i18n.js";
import { readMove } from "./notation.js";
import { SHED } from "./pointer.js";

export class Hand {
  #chosen = null;
  #table;

  /**
   * `table` has `game()`, `obstacle()` (why the user can't move now, or null),
   * `play(move, {dropped})`, `explain(text)` and `redraw()`.
   */
  constructor(table) {
    this.#table = table;
  }

  get #moves() {
    if (this.#table.obstacle()) return [];
    return this.#table.game().legal_moves.map((move) => ({ move, ...readMove(move) }));
  }

  get placing() {
    return this.#moves.some(({ from }) => !from);
  }

  /** What the board should mark. */
  get marks() {
    const selected = this.#chosen === SHED ? null : this.#chosen;
    const moves = this.#moves;
    return {
      selected,
      targets: moves.filter(({ from }) => from === selected),
      movable: moves.map(({ from }) => from),
    };
  }

  forget() {
    this.#chosen = null;
  }

  letGo() {
    this.lift(null);
  }

  sideToLift(origin) {
    if (this.#table.obstacle()) return null;
    if (origin === SHED) return this.placing ? "goat" : null;
    const { board, turn } = this.#table.game();
    return board[origin] === turn ? turn : null;
  }

  lift(origin) {
    this.#chosen = origin;
    this.#table.redraw();
  }

  drop(origin, point) {
    if (point) this.#play(origin, point, { dropped: true });
    else this.letGo();
  }

  tap(point) {
    const obstacle = this.#table.obstacle();
    const { board, turn } = this.#table.game();
    if (obstacle) this.#table.explain(obstacle);
    else if (this.placing && point === SHED) this.lift(SHED);
    else if (this.placing) this.#play(SHED, point);
    else if (board[point] === turn) this.lift(point === this.#chosen ? null : point);
    else if (this.#chosen && point !== SHED) this.#play(this.#chosen, point);
    else this.#table.explain(t("Choose one of your pieces first, then where it goes."));
  }

  #play(origin, to, how = {}) {
    const from = origin === SHED ? null : origin;
    const legal = this.#moves.find((move) => move.from === from && move.to === to);
    this.#chosen = null;
    this.#table.play(legal?.move ?? (from ? `${from}-${to}` : to), how);
  }
}
