import { post } from "../api/http.js";
import { forgetSession, hasAccount } from "../api/session.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button, downloadButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { passwordInput } from "../ui/forms.js";
import { section } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

async function deleteAccount(values) {
  await post("/me/delete", values);
  forgetSession();
  await navigate("/");
  toast(t("Your account is deleted."));
}

function askToDelete() {
  const fields = [
    h(
      "ul",
      h("li", t("You lose every game that is in play.")),
      h("li", t("Your ratings, campaign, imports and games against the AI are erased.")),
      h("li", t("Opponents keep their games with you, without your name.")),
      h("li", t("Anyone can then take your username.")),
    ),
    h("p", h("strong", t("This can't be undone."))),
    hasAccount() && passwordInput(t("Your password"), "password"),
  ];
  askInDialog(t("Delete your account?"), fields, t("Delete for good"), deleteAccount, ".danger");
}

export const dataSection = () =>
  section(
    t("Your data"),
    h(
      ".row",
      downloadButton(t("Download my data"), "/me/export", "baghbakri-account.json"),
      button(t("Delete my account"), askToDelete, ".danger"),
    ),
  );
