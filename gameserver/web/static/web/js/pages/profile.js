import { ratedRulesets } from "../api/catalogue.js";
import { get, path, put } from "../api/http.js";
import { hasAccount, isMe, logOut } from "../api/session.js";
import { gameItem } from "../game/summaries.js";
import { askForChallenge } from "../online/pending.js";
import { ratingCard } from "../profile/rating.js";
import { navigate } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pagedList, pageHead, tabs } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { toast } from "../ui/toasts.js";
import { dateText } from "../ui/words.js";

function askToBlock({ username }) {
  const block = async () => {
    await put(path`/me/blocks/${username}`);
    toast(`${username} is blocked. Undo it in `, h("a", { href: "/account" }, "Settings"), ".");
  };
  askInDialog(
    `Block ${username}?`,
    h("p", "You won't be paired, and they can't challenge you."),
    "Block",
    block,
    ".danger",
  );
}

function toolsFor(user) {
  if (!isMe(user)) {
    return [
      button("Challenge", () => askForChallenge(user), ".primary"),
      hasAccount() && button("Block", () => askToBlock(user)),
    ];
  }
  const leave = () => logOut().then(() => navigate("/"));
  return [linkButton("Settings", "/account"), hasAccount() && button("Log out", leave)];
}

export async function profilePage({ params, query, signal }) {
  const address = path`/users/${params.username}`;
  const user = await get(address, signal);
  const offered = ratedRulesets();
  const ruleset =
    offered.find(({ id }) => id === query.get("ruleset")) ??
    offered.find(({ id }) => user.ratings[id]?.games) ??
    offered[0];
  const [rating, games] = await Promise.all([
    ratingCard(user, ruleset, signal),
    pagedList({
      address: `${address}/games?limit=12`,
      signal,
      item: (game) => gameItem(game, user),
      holder: h("ul.games"),
      none: h("p.muted", "No games yet."),
    }),
  ]);
  const since = `${user.is_suspended ? "Suspended. " : ""}Playing since ${dateText(user.created_at)}`;
  return {
    title: user.username,
    content: h(
      ".stack",
      pageHead(nameOf(user, { linked: false }), since, h(".row", toolsFor(user))),
      h(
        ".row",
        tabs(
          "Ruleset",
          offered.map(({ id, name }) => [`${address}?ruleset=${id}`, name, id === ruleset.id]),
        ),
      ),
      rating,
      h("h2", "Games"),
      games,
    ),
  };
}
