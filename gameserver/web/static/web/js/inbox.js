// Tells the user, on any page, of a game or a challenge that wants them elsewhere.

import { path } from "./api/http.js";
import { me } from "./api/session.js";
import { Socket } from "./api/socket.js";
import { h } from "./ui/dom.js";
import { toast } from "./ui/toasts.js";

// The page that started a game is about to open it, and then there is nothing to tell.
const GRACE_MS = 2500;

/** Fires each of the user's events under its type, for pages that list what they change. */
export const inbox = new EventTarget();

let following = null;
const wanting = new Map();

function invite(event, text) {
  const href = path`/games/${event.game_id}`;
  clearTimeout(wanting.get(href));
  wanting.delete(href);
  if (!text || location.pathname === href) return;
  const tell = () => {
    wanting.delete(href);
    if (location.pathname !== href) toast(text, " ", h("a", { href }, "Open the game"));
  };
  wanting.set(href, setTimeout(tell, GRACE_MS));
}

function announce(event) {
  if (event.type === "game_started") invite(event, "A game of yours has started.");
  else if (event.type === "your_turn") invite(event, "It's your move.");
  else if (event.type === "game_ended") invite(event, null);
  else if (
    event.type === "challenge" &&
    event.direction === "incoming" &&
    event.status === "pending"
  ) {
    toast("You have a challenge. ", h("a", { href: "/online" }, "See it"));
  }
  inbox.dispatchEvent(new CustomEvent(event.type, { detail: event }));
}

export function followInbox() {
  following?.abort();
  if (!me()) return;
  following = new AbortController();
  let after = me().last_event_id;
  new Socket({
    address: () => `/me?after=${after}`,
    signal: following.signal,
    onFrame(event) {
      if (!(event.id > after)) return;
      after = event.id;
      announce(event);
    },
  });
}
