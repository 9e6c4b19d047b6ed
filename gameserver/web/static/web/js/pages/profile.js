import { logOutButton } from "../account/log-out.js";
import { ratedRulesets } from "../api/catalogue.js";
import { get, path, put } from "../api/http.js";
import { hasAccount, isMe } from "../api/session.js";
import { gameItem } from "../game/summaries.js";
import { t, tp } from "../i18n.js";
import { reportButton } from "../moderation/report.js";
import { askForChallenge } from "../online/challenges.js";
import { ratingCard } from "../profile/rating.js";
import { button, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pagedList, pageHead, tabs } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { toast } from "../ui/toasts.js";
import { dateText, factsText } from "../ui/words.js";

function askToBlock({ username }) {
  const block = async () => {
    await put(path`/me/blocks/${username}`);
    toast(t("%(name)s is blocked. Undo it in Settings.", { name: username }));
  };
  askInDialog(
    t("Block %(name)s?", { name: username }),
    h("p", t("You won't be paired, and they can't challenge you.")),
    t("Block"),
    block,
    ".danger",
  );
}

function toolsFor(user) {
  if (!isMe(user)) {
    return [
      button(tp("verb", "Challenge"), () => askForChallenge(user), ".primary"),
      hasAccount() && button(t("Block"), () => askToBlock(user)),
      hasAccount() && !user.is_house && reportButton(() => user),
    ];
  }
  return [linkButton(t("Settings"), "/account"), hasAccount() && logOutButton()];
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
      none: h("p.muted", t("No games yet.")),
    }),
  ]);
  const since = factsText(
    user.is_suspended && t("Suspended"),
    t("Playing since %(date)s", { date: dateText(user.created_at) }),
  );
  return {
    title: user.username,
    content: h(
      ".stack",
      pageHead(nameOf(user, { linked: false }), since, h(".row", toolsFor(user))),
      h(
        ".row",
        tabs(
          t("Ruleset"),
          offered.map(({ id, name }) => [`${address}?ruleset=${id}`, name, id === ruleset.id]),
        ),
      ),
      rating,
      h("h2", t("Games")),
      games,
    ),
  };
}
