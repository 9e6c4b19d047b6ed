import { hasAccount, me } from "../api/session.js";
import { gameItem } from "../game/summaries.js";
import { downloadButton, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { empty, pagedList, pageHead } from "../ui/layout.js";

export async function historyPage({ signal }) {
  const none = empty("No games yet. ", h("a", { href: "/" }, "Play one"), ".");
  const item = (game) => gameItem(game, me());
  const games = me()
    ? await pagedList({ address: "/me/games?limit=24", signal, item, none, holder: h("ul.games") })
    : none;
  const tools = h(
    ".row",
    linkButton("Import", "/import"),
    games !== none && downloadButton("Download all", "/me/games/export", "games.pgn"),
  );
  return {
    title: "My games",
    content: h(
      ".stack",
      pageHead("My games", null, tools),
      games !== none &&
        !hasAccount() &&
        h(
          "p.notice",
          "These games live in this browser only. ",
          h("a", { href: "/register" }, "Register"),
          " to keep them.",
        ),
      games,
    ),
  };
}
