import { path } from "../api/http.js";
import { act, hasAccount } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { navigate, returningHere } from "../router.js";
import { h } from "../ui/dom.js";
import { checkbox, form } from "../ui/forms.js";
import { section } from "../ui/layout.js";
import { clockField, rulesetField, termsFrom, traditionalRulesets } from "../ui/terms.js";
import { toast } from "../ui/toasts.js";

async function seek(values) {
  try {
    const { id, game_id } = await act("/seeks", termsFrom(values));
    await (game_id ? openGame(game_id) : navigate(path`/seeks/${id}`));
  } catch (error) {
    if (error.code !== "already_playing") throw error;
    toast(t("Finish this game first."));
    await openGame(error.game_id);
  }
}

export function quickGame() {
  const rated = hasAccount()
    ? checkbox(t("Rated"), "rated", true)
    : h(
        "p.muted.small",
        h("a", { href: returningHere("/register") }, t("Register to play for a rating.")),
      );
  return section(
    t("Quick game"),
    form(
      [
        h(".side-by-side", rulesetField(traditionalRulesets()), clockField({ required: true })),
        rated,
      ],
      t("Find an opponent"),
      seek,
    ),
  );
}
