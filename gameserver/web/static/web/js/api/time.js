// The server's time, on a clock that the user can't set.

let offset = Date.now() - performance.now();
let heard = false;
const DRIFT_MS = 2000;

/** Every reading is late by its journey, so the latest-looking one is the best. */
export function noteServerTime(iso) {
  if (!iso) return;
  const reading = Date.parse(iso) - performance.now();
  if (!heard || reading > offset || offset - reading > DRIFT_MS) offset = reading;
  heard = true;
}

export const serverNow = () => performance.now() + offset;

/** Resolves after `ms`, or rejects once the signal is aborted. */
export function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal?.addEventListener("abort", abort, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
  });
}

/** Calls `tick` every `ms` until the signal is aborted. */
export function every(ms, signal, tick) {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Runs `job` again if it was asked for meanwhile, but never twice at once. */
export function oneAtATime(job) {
  let [running, wanted] = [null, false];
  async function run() {
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    wanted = true;
    running ??= run();
    return running;
  };
}

/** Resolves once the tab is in view. It never does if the signal is aborted first. */
export async function untilVisible(signal) {
  if (!document.hidden) return;
  await new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true, signal }),
  );
}
