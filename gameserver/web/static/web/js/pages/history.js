import { hasAccount, me } from "../api/session.js";
import { gameItem } from "../game/summaries.js";
import { t } from "../i18n.js";
import { returningHere } from "../router.js";
import { downloadButton, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { empty, pagedList, pageHead } from "../ui/layout.js";

export async function historyPage({ signal }) {
  const none = empty(t("No games yet."), " ", h("a", { href: "/" }, t("Play")));
  const item = (game) => gameItem(game, me());
  const games = me()
    ? await pagedList({ address: "/me/games?limit=24", signal, item, none, holder: h("ul.games") })
    : none;
  const tools = h(
    ".row",
    linkButton(t("Import"), "/import"),
    games !== none && downloadButton(t("Download all"), "/me/games/export", "games.pgn"),
  );
  return {
    title: t("My games"),
    content: h(
      ".stack",
      pageHead(t("My games"), null, tools),
      games !== none &&
        !hasAccount() &&
        h(
          "p.notice",
          t("A guest's games live in this browser only. Register to keep them."),
          " ",
          h("a", { href: returningHere("/register") }, t("Register")),
        ),
      games,
    ),
  };
}
