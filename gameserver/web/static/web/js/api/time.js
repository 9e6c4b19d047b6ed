// The server's time, and ways to wait.

import { client } from "./http.js";

export { sleep } from "baghbakri-client/time.js";

export const serverNow = () => client.clock.now();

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
