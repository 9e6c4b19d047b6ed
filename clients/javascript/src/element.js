// @ts-check
// <bagh-bakri-board>: draws any ruleset, and takes moves by drag, tap or keyboard.

import { fill, h, setText } from "./board/dom.js";
import { Hand } from "./board/hand.js";
import { t } from "./board/i18n.js";
import { watchKeyboard } from "./board/keyboard.js";
import { moveInWords, readPosition } from "./board/notation.js";
import { watchPointer } from "./board/pointer.js";
import { Stage } from "./board/stage.js";
import { durationText, headline, SIDES, TEAM } from "./board/words.js";
import { isProblem } from "./problem.js";

/** @import { Schemas } from "../types/routes.js" */
/** @import { LiveGame } from "./live/game.js" */

// Each is spelt out, for bundlers to find.
const STYLES = [
  new URL("./board/board.css", import.meta.url),
  new URL("./board/stage.css", import.meta.url),
  new URL("./element.css", import.meta.url),
];
const FIGURES = new URL("./board/figures.svg", import.meta.url);

/** @type {Promise<Element> | undefined} */
let figures;

async function fetchFigures() {
  const text = await (await fetch(FIGURES)).text();
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

const plateOf = (/** @type {string} */ side) =>
  h(`.plate.${side}`, h("bdi.who.name"), h("span.team"), h("span.clock", { role: "timer" }));

export class BoardElement extends HTMLElement {
  #frame = h("div");
  #headline = h("strong");
  #lastMove = h("span.unseen");
  #refusal = h("span.refusal", { role: "alert" });
  #plates = { goat: plateOf("goat"), tiger: plateOf("tiger") };
  #watching = new AbortController();
  /** The revision at which the move on its way was made. */
  #sentAt = -1;
  /** @type {Schemas["Ruleset"] | undefined} */
  #ruleset;
  /** @type {any} */
  #state;
  /** @type {LiveGame | null} */
  #game = null;
  /** @type {LiveGame | null} The latest to be given, whose ruleset may still be on its way. */
  #wanted = null;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {(() => void) | undefined} */
  #abandonDrag;
  #hand = new Hand({
    game: () => this.#state,
    obstacle: () => this.#obstacle(),
    play: (/** @type {string} */ move, /** @type {object} */ how) => this.#play(move, how),
    explain: (/** @type {string} */ text) => setText(this.#refusal, text),
    redraw: () => this.#draw(),
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const status = h("span", { role: "status" }, this.#lastMove, this.#headline);
    root.append(
      ...STYLES.map((href) => h("link", { rel: "stylesheet", href })),
      this.#frame,
      h("p.words", { part: "status" }, status, " ", this.#refusal),
    );
    figures ??= fetchFigures();
    figures.then((svg) => root.append(h(".unseen", document.importNode(svg, true))));
  }

  /**
   * Shows a live game until another is given, and plays the user's moves in it.
   * @param {LiveGame} game
   */
  async play(game) {
    this.#wanted = game;
    const ruleset = await game.client.request("GET", `/rulesets/${game.state.ruleset}`);
    if (this.#wanted !== game) return;
    [this.#game, this.#ruleset, this.#state, this.#sentAt] = [game, ruleset, game.state, -1];
    this.#build();
  }

  /**
   * Shows a position, or a game that you keep current yourself. If that has `legal_moves`, each
   * move that the user tries fires the event "move", with the move as its `detail`.
   * @param {Schemas["Ruleset"]} ruleset
   * @param {string | Partial<Schemas["Game"]>} [position]
   */
  show(ruleset, position = ruleset.start_position) {
    const [wasPlayable, isSame] = [this.#isPlayable, !this.#game && this.#ruleset === ruleset];
    [this.#wanted, this.#game, this.#ruleset] = [null, null, ruleset];
    this.#state = typeof position === "string" ? readPosition(position) : position;
    if (isSame && wasPlayable === this.#isPlayable) this.#moveOn();
    else this.#build();
  }

  connectedCallback() {
    if (this.#game) this.#state = this.#game.state;
    this.#build();
  }

  disconnectedCallback() {
    this.#watching.abort();
  }

  get #isSending() {
    return this.#game?.state.revision === this.#sentAt;
  }

  get #isPlayable() {
    return Boolean(this.#game ? this.#game.my_side : this.#state?.legal_moves);
  }

  #build() {
    this.#watching.abort();
    this.#stage = undefined;
    if (!this.isConnected || !this.#ruleset) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const stage = new Stage(this.#ruleset, this.#plates, { playable: this.#isPlayable });
    this.#stage = stage;
    fill(this.#frame, stage.element);
    if (this.#isPlayable) {
      this.#abandonDrag = watchPointer(stage, this.#hand, signal);
      watchKeyboard(stage, this.#hand);
    }
    if (this.#game) this.#follow(this.#game, signal);
    this.#moveOn();
  }

  /**
   * @param {LiveGame} game
   * @param {AbortSignal} signal
   */
  #follow(game, signal) {
    const stopHearing = game.on((event) => {
      const hasMoved = game.state.revision !== this.#state.revision || game.isOver;
      this.#state = game.state;
      if (event.type === "move") setText(this.#lastMove, `${moveInWords(event.move, event.side)} `);
      if (hasMoved) this.#moveOn();
      else this.#draw();
    });
    const timer = setInterval(() => this.#drawWords(), 200);
    signal.addEventListener("abort", () => {
      stopHearing();
      clearInterval(timer);
    });
  }

  #obstacle() {
    if (this.#game ? this.#game.isOver : !this.#state.legal_moves?.length)
      return t("The game is over.");
    if (this.#game && !this.#game.my_turn) return t("It is not your turn.");
    return this.#isSending ? t("Your move is on its way.") : null;
  }

  /**
   * @param {string} move
   * @param {object} how
   */
  async #play(move, how) {
    this.dispatchEvent(new CustomEvent("move", { detail: move }));
    this.#sentAt = this.#game?.state.revision ?? -1;
    this.#draw(how);
    try {
      await this.#game?.move(move);
    } catch (error) {
      this.#sentAt = -1;
      this.#draw();
      if (isProblem(error)) setText(this.#refusal, error.message);
      else if (/** @type {Error} */ (error).name !== "AbortError") throw error;
    }
  }

  #moveOn() {
    this.#hand.forget();
    this.#abandonDrag?.();
    setText(this.#refusal, "");
    this.#draw();
  }

  /** @param {object} [how] */
  #draw(how) {
    if (!this.#stage) return;
    const { moves, trapped_tigers: trapped } = this.#state;
    this.#stage.show(this.#state, how);
    this.#stage.shed.classList.toggle("ready", this.#hand.placing);
    this.#stage.board.mark({ ...this.#hand.marks, lastMove: moves?.at(-1), trapped });
    this.#drawWords();
  }

  #drawWords() {
    const [game, state] = [this.#game, { status: "active", ...this.#state }];
    for (const side of /** @type {("goat" | "tiger")[]} */ (SIDES)) {
      const [name, team, clock] = this.#plates[side].children;
      const [player, left] = [state.players?.[side], game?.remainingMs(side) ?? null];
      setText(name, player?.type === "ai" ? t("AI") : (player?.username ?? player?.name ?? ""));
      setText(team, TEAM[side]);
      setText(clock, left === null ? "" : durationText(left));
      clock.classList.toggle("running", state.clock?.running === side);
      const toMove = state.status === "active" && state.turn === side;
      this.#plates[side].classList.toggle("to-move", toMove);
    }
    let text = headline(state, game?.my_side);
    if (this.#isSending) text = t("Sending your move…");
    if (game?.client.line.isLost) text = t("Connection lost. Reconnecting…");
    if (isProblem(game?.signal.reason)) text = game.signal.reason.message;
    setText(this.#headline, text);
  }
}

if (!customElements.get("bagh-bakri-board"))
  customElements.define("bagh-bakri-board", BoardElement);
