// The ways into an account: register, log in, and reset a password.

import { post } from "../api/http.js";
import { adopt, hasAccount, me } from "../api/session.js";
import { isPage, navigate } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { form, input, passwordInput } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

const usernameInput = () =>
  input("Username", "username", {
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });
const aside = (text, label, href) => h("p.muted.small", text, h("a", { href }, label));

/** Where `?next=` asks to go afterwards, if that is one of our pages. */
function goOn(query) {
  const next = query.get("next") ?? "";
  return navigate(/^\/[a-z]/.test(next) && isPage(next) ? next : "/", { replace: true });
}

const enter = (address, query) => async (values) => {
  await adopt(await post(address, values));
  toast(`Welcome, ${me().username}.`);
  await goOn(query);
};

export async function registerPage({ query }) {
  if (hasAccount()) return goOn(query);
  const fields = [
    usernameInput(),
    passwordInput("Password", "password", { isNew: true }),
    input("Email (optional)", "email", {
      type: "email",
      required: false,
      autocomplete: "email",
      help: "Only for resetting your password.",
    }),
  ];
  return cardPage(
    "Register",
    h(
      "p.muted",
      me()
        ? "Your games and your campaign come with you."
        : "Play for a rating, and on any device.",
    ),
    form(fields, "Create my account", enter("/users", query)),
    aside("Have an account? ", "Log in", `/login${location.search}`),
  );
}

export async function loginPage({ query }) {
  if (hasAccount()) return goOn(query);
  return cardPage(
    "Log in",
    me() &&
      h(
        "p.notice.small",
        "Logging in leaves your guest games behind. Register instead to keep them.",
      ),
    form(
      [usernameInput(), passwordInput("Password", "password")],
      "Log in",
      enter("/tokens", query),
    ),
    h(
      ".stack.tight",
      aside("", "Forgot your password?", "/forgot-password"),
      aside("New here? ", "Register", `/register${location.search}`),
    ),
  );
}

export async function forgotPasswordPage() {
  const body = h("div", { "aria-live": "polite" });
  const ask = async (values) => {
    await post("/password-resets", values);
    fill(body, h("p.notice", "If an account has that address, a link is on its way to it."));
  };
  return cardPage(
    "Forgot your password?",
    h("p.muted", "We'll email you a link to choose a new one."),
    fill(
      body,
      form(input("Email", "email", { type: "email", autocomplete: "email" }), "Send the link", ask),
    ),
  );
}

export async function resetPasswordPage({ query }) {
  // The token is in the fragment, which browsers keep out of requests and so out of logs.
  const token = () => new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token()) return navigate("/forgot-password", { replace: true });
  const reset = (values) => enter("/password-resets/confirm", query)({ ...values, token: token() });
  return cardPage(
    "Choose a new password",
    form(passwordInput("New password", "new_password", { isNew: true }), "Save and log in", reset),
    aside("Link too old? ", "Ask for another", "/forgot-password"),
  );
}
