import { post } from "../api/http.js";
import { loadSession, me } from "../api/session.js";
import { t } from "../i18n.js";
import { showPage } from "../router.js";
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
  return section(t("Email"), form(fields, t("Save email"), save("/me/email", t("Saved.")), ""));
}
