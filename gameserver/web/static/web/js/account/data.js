import { post } from "../api/http.js";
import { forgetSession, hasAccount } from "../api/session.js";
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
  toast("Your account is deleted.");
}

function askToDelete() {
  const fields = [
    h("p", "This can't be undone."),
    hasAccount() && passwordInput("Your password", "password"),
  ];
  askInDialog("Delete your account?", fields, "Delete for good", deleteAccount, ".danger");
}

export const dataSection = () =>
  section(
    "Your data",
    h(
      "p.muted",
      "Take a copy of everything that this server keeps about you, or delete your account.",
    ),
    h(
      ".row",
      downloadButton("Download my data", "/me/export", "baghbakri-account.json"),
      button("Delete my account", askToDelete, ".danger"),
    ),
  );
