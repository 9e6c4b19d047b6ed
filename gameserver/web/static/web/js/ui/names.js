import { path } from "../api/http.js";
import { t } from "../i18n.js";
import { h } from "./dom.js";
import { playerText } from "./words.js";

/**
 * A player or a user. Every name goes through here, so a bot is always labelled, and a display
 * name never shows without its username.
 */
export function nameOf(player, { linked = true } = {}) {
  const { username, display_name: chosen } = player;
  const translate = player.type === "ai" ? null : "no";
  const text = h("bdi", { translate }, chosen || playerText(player));
  const hasProfile = linked && username && !player.is_guest;
  return h(
    "span.name",
    hasProfile ? h("a", { href: path`/users/${username}` }, text) : text,
    Boolean(chosen) && [" ", h("bdi.username", { translate }, `@${username}`)],
    player.is_bot && [" ", h("span.badge", t("BOT"))],
  );
}
