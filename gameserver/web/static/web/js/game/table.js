// A game being played or watched: it joins the live game, the user's hand and what is on show.

import { rulesetOf } from "../api/catalogue.js";
import { Problem, path, post, settled } from "../api/http.js";
import { every } from "../api/time.js";
import { Hand } from "../board/hand.js";
import { watchKeyboard } from "../board/keyboard.js";
import { moveInWords, readMove } from "../board/notation.js";
import { watchPointer } from "../board/pointer.js";
import { Stage } from "../board/stage.js";
import { showPage } from "../router.js";
import { h, setText } from "../ui/dom.js";
import { toast } from "../ui/toasts.js";
import { Actions } from "./actions.js";
import { gameHeading } from "./heading.js";
import { LiveGame, sidesOf } from "./live.js";
import { Offers } from "./offers.js";
import { Plates } from "./plates.js";
import { Scoresheet } from "./scoresheet.js";
import { openGame } from "./starting.js";
import { Status } from "./status.js";

/** The user's own legal move, shown before the server confirms it. */
function withMoveSent(game, move) {
  const { from, to } = readMove(move);
  const { [from]: _left, ...board } = game.board;
  return {
    ...game,
    board: { ...board, [to]: game.turn },
    goats_in_shed: game.goats_in_shed - (from ? 0 : 1),
  };
}

export class Table {
  #plates = new Plates();
  #status = new Status();
  #scoresheet = new Scoresheet();
  #hintText = h("p.notice.small.hint", { role: "status" });
  #sent = null;
  #hint = null;
  #live;
  #mine;
  #stage;
  #hand;
  #offers;
  #actions;
  #signal;
  #abandonDrag;

  constructor(game, signal) {
    this.#signal = signal;
    this.#mine = sidesOf(game);
    const playable = this.#mine.length > 0;
    this.#live = new LiveGame(game, {
      signal,
      onEvent: (event) => this.#hear(event),
      onGone: showPage,
    });
    this.#stage = new Stage(rulesetOf(game.ruleset), this.#plates.elements, { playable });
    this.#offers = new Offers(this.#live);
    this.#actions = new Actions(this.#live, () => this.#askForHint());
    this.#hand = new Hand({
      game: () => this.#live.game,
      obstacle: () => this.#obstacle(),
      play: (move, how) => this.#play(move, how),
      explain: (text) => this.#status.explain(text),
      redraw: () => this.#drawBoard(),
    });
    if (playable) {
      this.#abandonDrag = watchPointer(this.#stage, this.#hand, signal);
      watchKeyboard(this.#stage, this.#hand);
    }
    this.element = h(
      ".table",
      gameHeading(game, !playable && "Watching"),
      this.#status.element,
      this.#stage.element,
      h(
        ".panel",
        this.#offers.element,
        this.#actions.element,
        this.#hintText,
        this.#scoresheet.element,
      ),
    );
    this.#draw();
    every(200, signal, () => this.#drawTimes());
  }

  #obstacle() {
    const { status, turn } = this.#live.game;
    if (status !== "active") return "The game is over.";
    if (!this.#mine.includes(turn)) return `It's not your turn: the ${turn}s are to move.`;
    return this.#sent ? "Your move is on its way." : null;
  }

  async #play(move, how) {
    const sent = this.#live.game.legal_moves.includes(move) ? move : null;
    this.#sent = sent;
    this.#status.explain("");
    this.#drawBoard(how);
    try {
      await this.#live.move(move);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (this.#sent === sent) this.#sent = null;
      this.#status.explain(error.message);
      this.#drawBoard();
    }
  }

  async #askForHint() {
    const { id, revision, turn } = this.#live.game;
    let hint = await post(path`/games/${id}/hint?wait_seconds=25`, {}, this.#signal);
    if (hint.status === "pending") hint = await settled(path`/analyses/${hint.id}`, this.#signal);
    if (revision !== this.#live.game.revision) return;
    this.#hint = hint.best_move;
    setText(
      this.#hintText,
      this.#hint ? `Hint: ${moveInWords(this.#hint, turn)}` : "The AI has no hint just now.",
    );
    this.#drawBoard();
  }

  #hear(event) {
    if (["move", "takeback", "game_ended"].includes(event.type)) {
      this.#sent = this.#hint = null;
      this.#hand.forget();
      this.#abandonDrag?.();
      this.#status.explain("");
      setText(this.#hintText, "");
    }
    this.#draw(event);
    if (event.type !== "offer" || !this.#mine.length) return;
    if (event.offer === "rematch" && event.rematch_id) openGame(event.rematch_id);
    else if (event.action === "declined" && !this.#mine.includes(event.side)) {
      toast(`Your opponent declined the ${event.offer}.`);
    }
  }

  #draw(event) {
    const { game } = this.#live;
    this.#drawBoard();
    this.#drawTimes();
    this.#plates.show(game, this.#mine, game.status === "active" && game.turn);
    this.#status.show(game, this.#mine, event);
    this.#actions.show(game, this.#mine);
    this.#scoresheet.show(game.moves);
    this.#scoresheet.point(game.ply);
  }

  #drawBoard(how) {
    const { game } = this.#live;
    this.#stage.show(this.#sent ? withMoveSent(game, this.#sent) : game, how);
    this.#stage.shed.classList.toggle("ready", this.#hand.placing);
    this.#stage.board.mark({
      ...this.#hand.marks,
      lastMove: this.#sent ?? game.moves.at(-1),
      trapped: game.trapped_tigers,
      arrow: this.#sent ? null : this.#hint,
    });
  }

  #drawTimes() {
    this.#plates.showClocks(this.#live.game.clock);
    this.#offers.show(this.#live.game, this.#mine);
  }
}
