// @ts-check

import { Socket } from "../socket.js";

/**
 * Something on the server that a socket keeps current, until it is closed.
 * @template Event
 */
export class Live {
  /** @type {Set<(event: Event) => void>} */
  #listeners = new Set();
  #closing = new AbortController();

  /** @param {AbortSignal} [signal] Closes it. */
  constructor(signal) {
    /** Aborted once it is closed. If the server closed it, the reason is a Problem. */
    this.signal = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
  }

  close() {
    this.#closing.abort();
  }

  /**
   * Calls the listener after each event has been applied. Returns a function that stops the calls.
   * @param {(event: Event) => void} listener
   */
  on(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Resolves once the condition holds, which may be at once. Rejects if this is closed first.
   * @param {() => unknown} condition
   * @returns {Promise<void>}
   */
  async until(condition) {
    if (condition()) return;
    const { signal } = this;
    signal.throwIfAborted();
    await new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      const stop = this.on(() => {
        try {
          if (!condition()) return;
          resolve(undefined);
        } catch (error) {
          reject(error);
        }
        stop();
        signal.removeEventListener("abort", abort);
      });
    });
  }

  /**
   * Each event from now on, however slowly they are taken. It ends when this is closed, and throws
   * if the server closed it.
   * @returns {AsyncGenerator<Event, void>}
   */
  async *[Symbol.asyncIterator]() {
    /** @type {Event[]} */
    const backlog = [];
    const stop = this.on((event) => backlog.push(event));
    try {
      for (;;) {
        await this.until(() => backlog.length);
        yield/** @type {Event} */ (backlog.shift());
      }
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") throw error;
    } finally {
      stop();
    }
  }

  /**
   * @protected
   * @param {import("../transport.js").Transport} transport
   * @param {() => string} address
   * @param {(frame: Event) => void} onFrame
   */
  follow(transport, address, onFrame) {
    const onGone = (/** @type {unknown} */ problem) => this.fail(problem);
    return new Socket(transport, { address, onFrame, onGone, signal: this.signal });
  }

  /**
   * @protected
   * @param {Event} event
   */
  tell(event) {
    for (const listener of [...this.#listeners]) {
      try {
        listener(event);
      } catch (error) {
        // Thrown apart, or the other listeners, and every wait, would miss this event.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  /**
   * @protected
   * @param {unknown} error
   */
  fail(error) {
    this.#closing.abort(error);
  }
}

/**
 * An event carries the whole changing state, so this serves for unknown types too.
 * @template {{last_event_id: number}} State
 * @param {State} state
 * @param {{id: number}} event
 * @returns {State}
 */
export function withEvent(state, { id, ...fields }) {
  const fresh = Object.entries(fields).filter(([name]) => name in state);
  return { ...state, ...Object.fromEntries(fresh), last_event_id: id };
}
