// The server's own bots, who play at any hour.

import { DEFAULT_RULESET } from "../api/catalogue.js";
import { get } from "../api/http.js";
import { t } from "../i18n.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { listItem, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { askForChallenge } from "./challenges.js";

/** Weakest first. None if the operator has switched them off. */
export async function houseBots(signal) {
  const { results } = await get("/users?house=true", signal);
  return results.sort((one, other) => one.ai_level - other.ai_level);
}

export function houseSection(bots) {
  const item = (bot) =>
    listItem(
      nameOf(bot),
      t("Rating %(rating)s", { rating: bot.ratings[DEFAULT_RULESET].rating }),
      button(t("Play"), () => askForChallenge(bot)),
    );
  return (
    bots.length > 0 &&
    section(
      t("Bots"),
      h("p.muted", t("They always accept, and the game can be rated.")),
      h("ul.list", bots.map(item)),
    )
  );
}
