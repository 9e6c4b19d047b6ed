// Who is playing. A visitor becomes a guest only on doing something that needs a token.

import { get, httpEvents, patch, post, remove } from "./http.js";
import { readToken, TOKEN_KEY, writeToken } from "./token.js";

let user = null;
let arrival = null;
const listeners = [];

export const me = () => user;
export const isMe = (player) => Boolean(user) && player?.id === user.id;
export const hasAccount = () => Boolean(user) && !user.is_guest;

/**
 * `unasked` is true if this page did not cause the change: another tab did, or the server.
 * `refused` is true if the server ended the log-in.
 */
export const onSessionChange = (listener) => listeners.push(listener);

function become(someone, { unasked = false, refused = false } = {}) {
  user = someone;
  for (const listener of listeners) listener({ unasked, refused });
}

export async function loadSession(unasked = false) {
  try {
    become(readToken() ? await get("/me") : null, { unasked });
  } catch (error) {
    if (error.status !== 401) throw error;
  }
}

/** Takes the API's `{user, token}`. */
export async function adopt(session) {
  writeToken(session.token);
  await loadSession();
}

export async function ensureSession() {
  if (user) return;
  arrival ??= (readToken() ? loadSession() : post("/guests").then(adopt)).finally(() => {
    arrival = null;
  });
  await arrival;
}

/** POST as the user, who becomes a guest first if need be. */
export async function act(address, body, signal) {
  await ensureSession();
  return post(address, body, signal);
}

export async function changeProfile(changes) {
  become(await patch("/me", changes));
}

export function forgetSession() {
  writeToken(null);
  become(null);
}

export async function logOut() {
  await remove("/tokens/current");
  forgetSession();
}

httpEvents.addEventListener("tokenrefused", () => become(null, { unasked: true, refused: true }));
addEventListener("storage", (event) => {
  if (event.key === TOKEN_KEY || event.key === null) loadSession(true);
});
