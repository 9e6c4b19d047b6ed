// A game being played or watched: it joins the live game, the user's hand and what is on show.

import { Hand } from "baghbakri-client/board/hand.js";
import { watchKeyboard } from "baghbakri-client/board/keyboard.js";
import { adviceInWords, moveText, STOP } from "baghbakri-client/board/notation.js";
import { ignoreTapsBriefly, watchPointer } from "baghbakri-client/board/pointer.js";
import { Stage } from "baghbakri-client/board/stage.js";
import { rulesetOf } from "../api/catalogue.js";
import { Problem, path, post, whenDone } from "../api/http.js";
import { every } from "../api/time.js";
import { gameChatButton } from "../chat/chat.js";
import { t } from "../i18n.js";
import { showPage } from "../router.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { Actions } from "./actions.js";
import { Heading, levelName } from "./heading.js";
import { PacedGame, sidesOf } from "./live.js";
import { Plates } from "./plates.js";
import { Prompt } from "./prompt.js";
import { Scoresheet } from "./scoresheet.js";
import { openGame } from "./starting.js";
import { Status } from "./status.js";
import { UnconfirmedMoves } from "./unconfirmed.js";

export class Table {
  #status = new Status();
  #scoresheet = new Scoresheet();
  #hint = null;
  #live;
  #unconfirmed;
  #mine;
  #heading;
  #plates;
  #stage;
  #hand;
  #prompt;
  #actions;
  #dock;
  #panel;
  #arrangement;
  #signal;
  #abandonDrag;

  /** `campaign` holds the levels of the game's campaign, if it has one. */
  constructor(game, campaign, signal) {
    this.#signal = signal;
    this.#mine = sidesOf(game);
    const playable = this.#mine.length > 0;
    this.#live = new PacedGame(game, {
      signal,
      onEvent: (event) => this.#hear(event),
      onGone: showPage,
    });
    this.#unconfirmed = new UnconfirmedMoves(this.#live, signal);
    this.#heading = new Heading(game, campaign, !playable && t("Watching"));
    this.#plates = new Plates(levelName(game, campaign));
    this.#stage = new Stage(rulesetOf(game.ruleset), this.#plates.elements, { playable });
    const controls = {
      button: (...parts) => this.#button(...parts),
      command: (type, fields) => this.#live.command(type, fields),
    };
    this.#prompt = new Prompt(controls);
    const askForHint = () => this.#askForHint();
    const chat = gameChatButton(game, signal);
    this.#actions = new Actions(this.#live, controls, { campaign, askForHint, chat });
    this.#hand = new Hand({
      game: () => this.#unconfirmed.expected,
      obstacle: () => this.#obstacle(),
      play: (move, how) => this.#play(move, how),
      explain: (text) => this.#status.refuse(text),
      redraw: () => this.#drawBoard(),
    });
    if (playable) {
      this.#abandonDrag = watchPointer(this.#stage, this.#hand, signal);
      watchKeyboard(this.#stage, this.#hand);
    }
    this.#dock = h(".dock", this.#status.element);
    this.#panel = h(".panel", this.#heading.element, this.#scoresheet.element);
    this.element = h(
      ".table",
      h(".screen", ignoreTapsBriefly(this.#stage.element), this.#dock),
      this.#panel,
      this.#prompt.announcement,
    );
    if (this.#unconfirmed.lostOne) this.#status.refuse(t("Your last move was not sent."));
    this.#draw();
    every(200, signal, () => this.#drawTimes());
  }

  /** Its refusals show where a move's do, since a toast would cover a part of the game. */
  #button(action, content, job, style) {
    const element = button(content, () => this.#attempt(job), style);
    element.dataset.action = action;
    return element;
  }

  async #attempt(job) {
    this.#status.refuse("");
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#status.refuse(error.message);
    }
  }

  #obstacle() {
    const { status, turn, legal_moves: legal } = this.#unconfirmed.expected;
    if (status !== "active") return t("The game is over.");
    if (!this.#mine.includes(turn)) return t("It is not your turn.");
    return legal.length ? null : t("Your move is on its way.");
  }

  async #play(move, how) {
    const answered = this.#attempt(() => this.#unconfirmed.send(move));
    this.#drawBoard(how);
    this.#drawTimes();
    await answered;
    this.#drawBoard(how);
  }

  async #askForHint() {
    const { id, revision, turn } = this.#live.game;
    let hint = await post(path`/games/${id}/hint?wait_seconds=25`, {}, this.#signal);
    if (hint.status === "pending") hint = await whenDone(path`/analyses/${hint.id}`, this.#signal);
    if (revision !== this.#live.game.revision) return;
    this.#hint = hint.best_move;
    this.#status.note(
      this.#hint
        ? t("Hint: %(sentence)s", { sentence: adviceInWords(this.#hint, turn) })
        : t("The AI has no hint just now."),
    );
    this.#draw();
  }

  #hear(event) {
    if (["move", "takeback", "game_ended"].includes(event.type)) {
      this.#hint = null;
      this.#status.moveOn(event);
      // The next opening goat may be in the user's hand while the last is confirmed.
      if (event.type !== "move" || !event.opening_goats_left) {
        this.#hand.forget();
        this.#abandonDrag?.();
      }
    }
    if (event.type === "offer" && this.#mine.length) {
      if (event.offer === "rematch" && event.rematch_id) openGame(event.rematch_id);
      const declined = event.action === "declined" && !this.#mine.includes(event.side);
      if (declined) this.#status.refuse(t("Your opponent declined."));
    }
    this.#draw();
  }

  #draw() {
    const { game } = this.#live;
    this.#drawBoard();
    this.#drawTimes();
    this.#heading.show(game);
    this.#plates.show(game, this.#mine, game.status === "active" && game.turn);
    this.#actions.show(game, this.#mine);
    this.#scoresheet.show(game.moves.map(moveText));
    this.#scoresheet.point(game.ply);
  }

  #drawBoard(how) {
    const { expected, points } = this.#unconfirmed;
    this.#stage.show(expected, how);
    this.#stage.shed.classList.toggle("ready", this.#hand.placing);
    this.#stage.board.mark({
      ...this.#hand.marks,
      lastMove: expected.moves.findLast((move) => move !== STOP),
      trapped: expected.trapped_tigers,
      arrow: points.length ? null : this.#hint,
      unconfirmed: points,
    });
  }

  /** What changes with no event. */
  #drawTimes() {
    const { game } = this.#live;
    this.#plates.showClocks(game.clock);
    this.#prompt.show(game, this.#mine);
    this.#status.show(this.#unconfirmed, this.#mine, { brief: Boolean(this.#prompt.name) });
    const arrangement = `${game.status} ${this.#prompt.name}`;
    if (arrangement !== this.#arrangement) this.#arrangeButtons();
    this.#arrangement = arrangement;
  }

  /** A question takes the actions' place, and they wait just below. A countdown joins the status. */
  #arrangeButtons() {
    const asks = this.#prompt.hasAnswers;
    (asks ? this.#dock : this.#status.words).append(this.#prompt.element);
    if (asks) this.#panel.prepend(this.#actions.element);
    else this.#dock.append(this.#actions.element);
    for (const part of [this.#prompt, this.#actions]) ignoreTapsBriefly(part.element);
  }
}
