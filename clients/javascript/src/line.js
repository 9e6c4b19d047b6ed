// @ts-check

/** @import { Problem } from "./problem.js" */

/**
 * @typedef {object} Patience
 * @property {number} [tries] How often a request is sent. `Infinity` outlasts any outage.
 * @property {number} [timeoutMs] How long an answer may take, besides its `wait_seconds`.
 * @property {number} [longestPauseMs] Pauses between tries double up to this.
 * @property {number} [longestLimitMs] A rate limit that ends later than this is thrown.
 */

const PASSING = ["unreachable", "unavailable", "request_in_progress"];

/** The line to the server: when to try again, and whether anything is waiting for it. */
export class Line {
  /** @type {Set<object>} */
  #waiting = new Set();
  /** @type {Set<(lost: boolean) => void>} */
  #listeners = new Set();

  /** @param {Patience} patience */
  constructor({ tries = 8, timeoutMs = 30_000, longestPauseMs = 3000, longestLimitMs = 60_000 }) {
    this.tries = tries;
    this.timeoutMs = timeoutMs;
    this.longestPauseMs = longestPauseMs;
    this.longestLimitMs = longestLimitMs;
  }

  get isLost() {
    return this.#waiting.size > 0;
  }

  /**
   * Returns a function that stops the calls.
   * @param {(lost: boolean) => void} listener
   */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * @param {object} source A request or a socket.
   * @param {boolean} connected
   */
  note(source, connected) {
    const wasLost = this.isLost;
    if (connected) this.#waiting.delete(source);
    else this.#waiting.add(source);
    if (this.isLost !== wasLost) for (const listener of this.#listeners) listener(this.isLost);
  }

  /**
   * Spread at random, so that a restarted server isn't met by everybody at once.
   * @param {number} failures
   * @param {Problem} [problem]
   */
  pauseMs(failures, problem) {
    const pause = Math.min(250 * 2 ** failures, this.longestPauseMs) * (0.5 + Math.random() / 2);
    return Math.max(pause, 1000 * (problem?.retry_after_seconds ?? 0));
  }

  /**
   * Whether the same request may succeed after a pause.
   * @param {Problem} problem
   */
  passes({ code, retry_after_seconds: seconds = 0 }) {
    return code === "rate_limited" ? 1000 * seconds < this.longestLimitMs : PASSING.includes(code);
  }
}
