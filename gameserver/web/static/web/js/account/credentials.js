import { post } from "../api/http.js";
import { loadSession, me } from "../api/session.js";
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

export function passwordSection() {
  const fields = [
    // Tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: me().username }),
    passwordInput("Current password", "current_password"),
    passwordInput("New password", "new_password", {
      isNew: true,
      help: "Every other device is logged out.",
    }),
  ];
  return section(
    "Password",
    form(fields, "Change password", save("/me/password", "Password changed."), ""),
  );
}

export function emailSection() {
  const fields = [
    input("Email", "email", {
      type: "email",
      autocomplete: "email",
      required: false,
      value: me().email,
      help: "Only for resetting your password.",
    }),
    passwordInput("Your password", "password"),
  ];
  return section("Email", form(fields, "Save email", save("/me/email", "Email saved."), ""));
}
