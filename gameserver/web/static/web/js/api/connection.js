// Knows which requests and sockets are waiting for the server to come back.

const waiting = new Set();
const listeners = [];

export const onConnectionChange = (listener) => listeners.push(listener);

export function noteConnection(source, connected) {
  const wasLost = waiting.size > 0;
  if (connected) waiting.delete(source);
  else waiting.add(source);
  const lost = waiting.size > 0;
  if (lost !== wasLost) for (const listener of listeners) listener(lost);
}

/** Spread at random, so that a restarted server isn't met by everybody at once. */
export const retryDelay = (attempt) =>
  Math.min(250 * 2 ** attempt, 3000) * (0.5 + Math.random() / 2);
