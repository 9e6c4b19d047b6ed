import { post } from "../api/http.js";
import { t, tp } from "../i18n.js";
import { button } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { field, select } from "../ui/forms.js";
import { toast } from "../ui/toasts.js";

function askToReport({ username }, game_id) {
  const reasons = [
    ["abuse", t("Abuse")],
    ["cheating", t("Cheating")],
    ["name", t("Offensive name")],
    ["other", t("Something else")],
  ];
  const fields = [
    select(t("Reason"), "reason", reasons),
    field(
      t("What happened? (optional)"),
      h("textarea", { name: "text", rows: 3, maxlength: 1000 }),
      t("They won't be told who reported."),
    ),
    game_id && h("p.muted.small", t("A moderator will see this game and its chat.")),
  ];
  const send = async (values) => {
    await post("/reports", { username, game_id, ...values });
    toast(t("Thank you. A moderator will look at it."));
  };
  askInDialog(t("Report %(name)s", { name: username }), fields, t("Send"), send);
}

/** `whom` gives the user, who in a game is known only later. */
export const reportButton = (whom, gameId) =>
  button([gameId && icon("alert"), tp("verb", "Report")], () => askToReport(whom(), gameId));
