// The library's live game, shown at a pace that the eye can follow.

import { LiveGame, sidesOf as sidesOfUser } from "baghbakri-client/live/game.js";
import { client, Problem } from "../api/http.js";
import { me } from "../api/session.js";
import { sleep } from "../api/time.js";
import { prefersStillness } from "../ui/dom.js";

// The AI can answer before the user's own piece has landed.
const BETWEEN_MOVES_MS = 450;
const LONGEST_PACED_BACKLOG = 4;

export const sidesOf = (game) => sidesOfUser(game, me()?.id);

/** The user's side, unless they play both or neither. */
export const onlySide = (mine) => (mine.length === 1 ? mine[0] : null);

export class PacedGame {
  #live;
  #backlog = [];
  #lastMoveAt = 0;
  #onEvent;

  constructor(game, { onEvent, onGone, signal }) {
    this.game = game;
    this.#onEvent = onEvent;
    const live = new LiveGame(client, game, { signal });
    this.#live = live;
    live.on((event) => this.#backlog.push([event, live.state]) === 1 && this.#catchUp());
    live.signal.addEventListener("abort", () => live.signal.reason instanceof Problem && onGone());
  }

  async #catchUp() {
    while (this.#backlog.length) {
      const [event, game] = this.#backlog[0];
      if (event.type === "move") {
        const wait = this.#lastMoveAt + BETWEEN_MOVES_MS - performance.now();
        if (wait > 0 && this.#isPaced(event)) await sleep(wait);
        this.#lastMoveAt = performance.now();
      }
      if (this.#live.signal.aborted) return;
      this.game = game;
      this.#backlog.shift();
      this.#onEvent(event);
    }
  }

  #isPaced({ side }) {
    const byAi = this.game.players[side].type === "ai";
    return byAi && this.#backlog.length <= LONGEST_PACED_BACKLOG && !prefersStillness();
  }

  move(move, revision) {
    return this.#unlessLeft(this.#live.move(move, revision));
  }

  command(type, fields) {
    return this.#unlessLeft(this.#live.command(type, fields));
  }

  /** What was on its way when the user left the page is neither accepted nor refused. */
  #unlessLeft(answer) {
    return answer.catch((error) =>
      this.#live.signal.aborted ? new Promise(() => {}) : Promise.reject(error),
    );
  }
}
