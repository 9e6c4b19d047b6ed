// The user's moves that the server has yet to confirm. None is ever lost without a word.

import { piecesAfter, readMove } from "baghbakri-client/board/notation.js";
import { recall, remember } from "../api/storage.js";
import { t } from "../i18n.js";
import { toast } from "../ui/toasts.js";

const LATE_MS = 1500;

/** Only after an opening goat is it known what we may play next: it fills just its own point. */
function afterMove(game, { move }) {
  const { from, to } = readMove(move);
  const movesAgain = game.opening_goats_left > 1;
  return {
    ...game,
    ...piecesAfter(game, { from, to }),
    goats_in_shed: game.goats_in_shed - (to && !from ? 1 : 0),
    opening_goats_left: Math.max(0, game.opening_goats_left - 1),
    legal_moves: movesAgain ? game.legal_moves.filter((each) => each !== move) : [],
    moves: [...game.moves, move],
    revision: game.revision + 1,
  };
}

/**
 * A phone closes a tab without asking, so the browser keeps the revision that an unanswered move
 * was made at. Returns the one that it kept before.
 */
function swapNote(gameId, revision) {
  const { [gameId]: before, ...others } = recall("unsent") ?? {};
  remember("unsent", { ...others, [gameId]: revision });
  return before;
}

export class UnconfirmedMoves {
  #sent = [];
  #live;

  constructor(live, signal) {
    this.#live = live;
    const { id, status, revision } = live.game;
    /** Whether the last visit to this game left a move that never arrived. */
    this.lostOne = swapNote(id, undefined) >= revision && status === "active";
    const warn = (event) => this.#unanswered.length && event.preventDefault();
    addEventListener("beforeunload", warn, { signal });
    signal.addEventListener("abort", () => {
      if (this.#unanswered.length) toast(t("Your last move may not have been sent."));
    });
  }

  get #pending() {
    const { status, revision } = this.#live.game;
    return status === "active" ? this.#sent.filter((sent) => sent.revision >= revision) : [];
  }

  get #unanswered() {
    return this.#pending.filter((sent) => !sent.accepted);
  }

  /** The game as it will be once they are confirmed. */
  get expected() {
    return this.#pending.reduce(afterMove, this.#live.game);
  }

  get points() {
    return this.#pending.map(({ move }) => readMove(move).to);
  }

  get areLate() {
    return this.#unanswered.some(({ at }) => performance.now() - at > LATE_MS);
  }

  /** An illegal move is sent too, for the refusal to name its rule, but is never drawn. */
  async send(move) {
    const { id, revision, legal_moves: legal } = this.expected;
    if (!legal.includes(move)) return this.#live.move(move, revision);
    const sent = { move, revision, at: performance.now(), accepted: false };
    this.#sent = [...this.#pending, sent];
    swapNote(id, revision);
    try {
      await this.#live.move(move, revision);
      sent.accepted = true;
    } catch (error) {
      // Those after it counted on it.
      if (this.#sent.includes(sent)) this.#sent.length = this.#sent.indexOf(sent);
      throw error;
    } finally {
      swapNote(id, this.#unanswered.at(-1)?.revision);
    }
  }
}
