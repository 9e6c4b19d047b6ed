import { path } from "../api/http.js";
import { h } from "./dom.js";
import { playerText } from "./words.js";

/** A player or a user. Every name goes through here, so a bot is always labelled. */
export function nameOf(player, { linked = true } = {}) {
  const text = h("bdi", playerText(player));
  const hasProfile = linked && player.username && !player.is_guest;
  return h(
    "span.name",
    hasProfile ? h("a", { href: path`/users/${player.username}` }, text) : text,
    player.is_bot && h("span.badge", "BOT"),
  );
}
