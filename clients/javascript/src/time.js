// @ts-check

const DRIFT_MS = 2000;

/** The server's time, on a clock that the user can't set. */
export class ServerClock {
  #offset = Date.now() - performance.now();
  #heard = false;

  /**
   * Every reading is late by its journey, so the latest-looking one is the best.
   * @param {string | null} iso
   */
  note(iso) {
    if (!iso) return;
    const reading = Date.parse(iso) - performance.now();
    const hasDrifted = this.#offset - reading > DRIFT_MS;
    if (!this.#heard || reading > this.#offset || hasDrifted) this.#offset = reading;
    this.#heard = true;
  }

  /** In milliseconds since 1970. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * What a side has left on a game's clock, or null if that side has no clock.
   * @param {import("../types/routes.js").Schemas["Game"]["clock"]} clock
   * @param {import("../types/routes.js").Side} side
   */
  remainingMs(clock, side) {
    const ms = clock?.[`${side}_ms`];
    if (!clock || ms == null) return null;
    const spent = clock.running === side ? this.now() - Date.parse(clock.as_of) : 0;
    return Math.max(0, ms - Math.max(0, spent));
  }
}

/**
 * Resolves after `ms`, or rejects once the signal is aborted.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    function abort() {
      clearTimeout(timer);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort, { once: true });
  });
}
