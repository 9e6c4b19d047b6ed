// The plies that a puzzle's board shows, played out one by one.

import { moveInWords, moveText, readPosition } from "baghbakri-client/board/notation.js";
import { Scoresheet } from "../game/scoresheet.js";
import { h, setText } from "../ui/dom.js";

const PLY_MS = 800;

export class Line {
  scoresheet = new Scoresheet();
  announcement = h("span.unseen", { role: "status" });
  #plies = [];
  #at = 0;
  #timer = null;
  #start;
  #onStep;

  constructor(start, onStep, signal) {
    this.#start = start;
    this.#onStep = onStep;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isAtEnd() {
    return this.#at === this.#plies.length;
  }

  /** The position on show, with its `trapped_tigers` and the `move` that led to it. */
  get shown() {
    const { position, move, trapped_tigers } = this.#plies[this.#at - 1] ?? this.#start;
    return { ...readPosition(position), move, trapped_tigers };
  }

  /** Shows the position after `from` plies, and then the later ones. */
  play(plies, from) {
    this.#plies = plies;
    const entry = ({ move }, index) =>
      h("button", { onclick: () => this.#goTo(index + 1) }, moveText(move));
    this.scoresheet.show(plies.map(entry));
    this.#goTo(from, { goesOn: true });
  }

  toEnd() {
    this.#goTo(this.#plies.length);
  }

  #goTo(at, { goesOn = false } = {}) {
    clearTimeout(this.#timer);
    this.#at = at;
    const ply = this.#plies[at - 1];
    setText(this.announcement, ply ? moveInWords(ply.move, ply.side) : "");
    this.scoresheet.point(at);
    this.#onStep();
    if (goesOn && !this.isAtEnd)
      this.#timer = setTimeout(() => this.#goTo(at + 1, { goesOn }), PLY_MS);
  }
}
