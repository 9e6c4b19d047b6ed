import { post } from "../api/http.js";
import { loadSession, me } from "../api/session.js";
import { t } from "../i18n.js";
import { showPage } from "../router.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { form, input, passwordInput } from "../ui/forms.js";
import { section } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

const save = (address, message) => async (values) => {
  await post(address, values);
  await loadSession();
  toast(message);
  await showPage();
};

export const newPasswordInput = () =>
  passwordInput(t("New password"), "new_password", {
    isNew: true,
    help: t("Other devices are logged out, and your API tokens and allowed apps stop working."),
  });

export function passwordSection() {
  const fields = [
    // Tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: me().username }),
    passwordInput(t("Current password"), "current_password"),
    newPasswordInput(),
  ];
  return section(
    t("Password"),
    form(
      fields,
      t("Change password"),
      save("/me/password", t("Password changed. Only this device is still logged in.")),
      "",
    ),
  );
}

function unverifiedNotice() {
  const sendAgain = async () => {
    await post("/me/email/verification");
    toast(t("A link is on its way."));
  };
  return h(
    ".notice.stack.tight",
    h(
      "p",
      t("Open the link that we emailed you. Until then, this address can't reset a password."),
    ),
    button(t("Send it again"), sendAgain, ".compact"),
  );
}

export function emailSection() {
  const fields = [
    input(t("Email"), "email", {
      type: "email",
      autocomplete: "email",
      required: false,
      value: me().email,
      help: t("Only for resetting your password."),
    }),
    passwordInput(t("Your password"), "password"),
  ];
  return section(
    t("Email"),
    me().email_status === "unverified" && unverifiedNotice(),
    me().email_status === "verified" && h("p", h("span.badge.good", t("Confirmed"))),
    form(fields, t("Save email"), save("/me/email", t("Saved.")), ""),
  );
}
