// The board with the tiger's mouth at its top right and the goat shed at its bottom right.

import { Board } from "./board.js";
import { figure, fill, h, setText } from "./dom.js";
import { flyGoat } from "./flights.js";
import { numberText, t, tn } from "./i18n.js";
import { readPosition } from "./notation.js";

const MOUTHFUL = 6;

export class Stage {
  #shown = null;
  #killsToWin;
  #goats;
  #hasShed;
  #shedCount = h("strong.count");
  #mouthCount = h("strong.count");
  #eaten = h("span.eaten");
  #jaws = h("span.art", figure("mouth"), this.#eaten);

  /** `plates` are the elements that name each side's player. */
  constructor(ruleset, plates, { playable = false } = {}) {
    this.#killsToWin = ruleset.kills_to_win;
    this.#goats = ruleset.goats;
    this.#hasShed = readPosition(ruleset.start_position).goats_in_shed > 0;
    this.board = new Board(ruleset, { playable });
    this.waitingGoat = h("span.waiting", figure("goat"));
    // In a game without a shed, its corner counts the goats that are left.
    const [art, where] = this.#hasShed
      ? [[figure("shed"), this.waitingGoat], t("in the shed")]
      : [figure("goat"), t("on the board")];
    const isButton = playable && this.#hasShed;
    this.shed = h(
      isButton ? "button.pen.shed" : ".pen.shed",
      { role: isButton ? null : "img" },
      h("span.art", art),
      h("span.tally", this.#shedCount, h("span", where)),
    );
    this.stop = h("button.stop", { type: "button" }, t("Stop"));
    this.mouth = h(
      ".pen.mouth",
      { role: "img" },
      this.#jaws,
      h("span.tally", this.#mouthCount, h("span", t("killed"))),
    );
    this.element = h(
      ".stage",
      plates.tiger,
      this.mouth,
      this.board.element,
      playable && ruleset.chains && this.stop,
      plates.goat,
      this.shed,
    );
  }

  /** `dropped` says that the user carried the piece there, so it needn't travel again. */
  show({ board, stacks, goats_in_shed: inShed, goats_killed: killed }, { dropped = false } = {}) {
    this.board.element.classList.toggle("instant", dropped);
    const { added, removed } = this.board.arrange(board, stacks);
    const [before, width] = [this.#shown, this.board.pieceWidth];
    if (before && !dropped && added.length === 1 && inShed === before.inShed - 1) {
      const [to, landing] = [this.board.points.get(added[0]), this.board.pieceAt(added[0])];
      flyGoat({ from: this.waitingGoat, to, width, landing });
    }
    if (before && removed.length === 1 && killed === before.killed + 1) {
      flyGoat({ from: this.board.points.get(removed[0]), to: this.#jaws, width });
    }
    this.#shown = { inShed, killed };

    const left = this.#goats - killed;
    setText(this.#shedCount, numberText(this.#hasShed ? inShed : left));
    this.shed.setAttribute(
      "aria-label",
      this.#hasShed
        ? tn("%(count)s goat in the shed", "%(count)s goats in the shed", inShed)
        : tn("%(count)s goat", "%(count)s goats", left),
    );
    this.shed.classList.toggle("emptied", inShed === 0);
    setText(this.#mouthCount, `${numberText(killed)}/${numberText(this.#killsToWin)}`);
    this.mouth.setAttribute(
      "aria-label",
      t("Goats killed: %(killed)s of %(needed)s", { killed, needed: this.#killsToWin }),
    );
    if (killed !== before?.killed)
      fill(
        this.#eaten,
        Array.from({ length: Math.min(killed, MOUTHFUL) }, () => figure("goat")),
      );
  }
}

export const purpleLegend = (ruleset) =>
  ruleset.lines.some((line) => line.purple) &&
  h("p.legend.small", h("span.swatch"), t("No tiger jumps along a purple line."));
