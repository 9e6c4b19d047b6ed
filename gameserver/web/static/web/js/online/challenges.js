import { ratedRulesets } from "../api/catalogue.js";
import { get, path } from "../api/http.js";
import { act, hasAccount } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { askInDialog } from "../ui/dialogs.js";
import { checkbox, fieldProblem, input } from "../ui/forms.js";
import { clockField, rulesetField, sideField, termsFrom } from "../ui/terms.js";

async function challenge({ username, ...values }) {
  // People copy a name as it is shown, with its @.
  const terms = { ...termsFrom(values), username: username.trim().replace(/^@/, "") };
  const { id } = await act("/challenges", terms).catch((error) => {
    throw error.status === 404 ? fieldProblem("username", t("Nobody has that username.")) : error;
  });
  await navigate("/inbox");
  // A bot answers before the page is there to hear it.
  const { game_id } = await get(path`/challenges/${id}`);
  if (game_id && location.pathname === "/inbox") await openGame(game_id);
}

/** `start` is a `{ruleset, position}` to play from, unrated. */
export function askForChallenge({ username, is_house, start } = {}) {
  const fields = [
    input(t("Username"), "username", {
      value: username,
      autofocus: !username,
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: "false",
    }),
    sideField(),
    !start && rulesetField(is_house ? ratedRulesets() : undefined),
    clockField(),
    !start && hasAccount() && checkbox(t("Rated"), "rated"),
  ];
  askInDialog(t("Challenge a player"), fields, t("Send the challenge"), (values) =>
    challenge({ ...values, ...start }),
  );
}
