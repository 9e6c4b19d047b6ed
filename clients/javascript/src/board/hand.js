// Turns taps and drags into moves. An illegal one is sent too: the server says which rule it breaks.

import { t } from "./i18n.js";
import { readMove, STOP } from "./notation.js";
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
    return this.#moves.some(({ from, to }) => to && !from);
  }

  /** The point of the tiger that may jump again. It stays in the hand until its chain ends. */
  get #chained() {
    const moves = this.#moves;
    return moves.some(({ move }) => move === STOP) ? moves.find(({ kills }) => kills).from : null;
  }

  /** What the board should mark. */
  get marks() {
    const selected = this.#chained ?? (this.#chosen === SHED ? null : this.#chosen);
    const moves = this.#moves;
    return {
      selected,
      targets: moves.filter(({ from }) => from === selected),
      mayStop: Boolean(this.#chained),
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
    if (this.#chained && origin !== this.#chained) return null;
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
    else if (this.#chained) this.#jumpOn(point);
    else if (this.placing && point === SHED) this.lift(SHED);
    else if (this.placing) this.#play(SHED, point);
    else if (this.#find(this.#chosen, point)) this.#play(this.#chosen, point);
    else if (board[point] === turn) this.lift(point === this.#chosen ? null : point);
    else if (this.#chosen && point !== SHED) this.#play(this.#chosen, point);
    else this.#table.explain(t("Choose one of your pieces first, then where it goes."));
  }

  stop() {
    if (this.#chained) this.#table.play(STOP, {});
  }

  /** A tap on the tiger itself is only the habit of choosing a piece first. */
  #jumpOn(point) {
    if (point !== this.#chained && point !== SHED) this.#play(this.#chained, point);
  }

  #find(from, to) {
    return this.#moves.find((move) => move.from === from && move.to === to);
  }

  #play(origin, to, how = {}) {
    const from = origin === SHED ? null : origin;
    const legal = this.#find(from, to);
    this.#chosen = null;
    this.#table.play(legal?.move ?? (from ? `${from}-${to}` : to), how);
  }
}
