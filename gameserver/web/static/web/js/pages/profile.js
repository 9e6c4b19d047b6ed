import { logOutButton } from "../account/log-out.js";
import { ratedRulesets } from "../api/catalogue.js";
import { get, path } from "../api/http.js";
import { hasAccount, isMe } from "../api/session.js";
import { gameItem } from "../game/summaries.js";
import { t } from "../i18n.js";
import { reportButton } from "../moderation/report.js";
import { presenceMark, relationButtons, relationTo, scoreLine } from "../people/relation.js";
import { ratingCard } from "../profile/rating.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { pagedList, pageHead, tabs } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { dateText, factsText } from "../ui/words.js";

function toolsFor(user, relation) {
  if (!isMe(user)) {
    const report = hasAccount() && !user.is_house && reportButton(() => user);
    return [relationButtons(user, relation), report];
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
  const [relation, rating, games] = await Promise.all([
    relationTo(user, signal),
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
  const lead = [relation.online && [presenceMark(relation), " · "], since];
  return {
    title: user.username,
    content: h(
      ".stack",
      pageHead(nameOf(user, { linked: false }), lead, h(".row", toolsFor(user, relation))),
      scoreLine(relation),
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
