// A game kept current by its events. Every event carries the whole changing state.

import { path } from "../api/http.js";
import { isMe } from "../api/session.js";
import { Socket } from "../api/socket.js";
import { sleep } from "../api/time.js";
import { prefersStillness } from "../ui/dom.js";
import { SIDES } from "../ui/words.js";

// The AI can answer before the user's own piece has landed.
const BETWEEN_MOVES_MS = 450;
const LONGEST_PACED_BACKLOG = 4;

export const sidesOf = (game) =>
  game.kind === "imported" ? [] : SIDES.filter((side) => isMe(game.players[side]));

/** The user's side, unless they play both or neither. */
export const onlySide = (mine) => (mine.length === 1 ? mine[0] : null);

function applyEvent(game, event) {
  const fresh = Object.entries(event).filter(([name]) => name in game && name !== "id");
  const played = event.type === "move" && { moves: [...game.moves, event.move] };
  return { ...game, ...Object.fromEntries(fresh), ...played, last_event_id: event.id };
}

export class LiveGame {
  #socket;
  #backlog = [];
  #lastMoveAt = 0;
  #onEvent;
  #signal;

  constructor(game, { onEvent, onGone, signal }) {
    this.game = game;
    this.#onEvent = onEvent;
    this.#signal = signal;
    let after = game.last_event_id;
    this.#socket = new Socket({
      address: () => path`/games/${game.id}?after=${after}`,
      signal,
      onGone,
      onFrame: (event) => {
        if (!(event.id > after)) return;
        after = event.id;
        if (this.#backlog.push(event) === 1) this.#catchUp();
      },
    });
  }

  async #catchUp() {
    while (this.#backlog.length) {
      const event = this.#backlog[0];
      if (event.type === "move") {
        const wait = this.#lastMoveAt + BETWEEN_MOVES_MS - performance.now();
        if (wait > 0 && this.#isPaced(event)) await sleep(wait);
        this.#lastMoveAt = performance.now();
      }
      if (this.#signal.aborted) return;
      this.game = applyEvent(this.game, event);
      this.#backlog.shift();
      this.#onEvent(event);
    }
  }

  #isPaced({ side }) {
    const byAi = this.game.players[side].type === "ai";
    return byAi && this.#backlog.length <= LONGEST_PACED_BACKLOG && !prefersStillness();
  }

  /** The revision makes it safe to send again after a lost connection. */
  move(move, revision) {
    return this.#socket.command({ type: "move", move, revision }, { repeatable: true });
  }

  command(type, fields = {}) {
    return this.#socket.command({ type, ...fields });
  }
}
