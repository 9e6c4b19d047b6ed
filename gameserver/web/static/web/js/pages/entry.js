// The ways into an account: register, log in, confirm an address, and reset a password.

import { newPasswordInput } from "../account/credentials.js";
import { post } from "../api/http.js";
import { adopt, hasAccount, isMe, loadSession, me } from "../api/session.js";
import { t } from "../i18n.js";
import { isPage, navigate } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { form, input, passwordInput } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

const usernameInput = (help) =>
  input(t("Username"), "username", {
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    help,
  });
const aside = (label, href) => h("p.small", h("a", { href }, label));
const guestWarning = () =>
  me()?.is_guest &&
  h(
    "p.notice.small",
    t("Logging in leaves your guest games and campaign behind, for good."),
    " ",
    h("a", { href: `/register${location.search}` }, t("Register instead to keep them.")),
  );

/** Where `?next=` asks to go afterwards, if that is one of our pages. */
function goOn(query) {
  const next = query.get("next") ?? "";
  return navigate(/^\/[a-z]/.test(next) && isPage(next) ? next : "/", { replace: true });
}

const enter = (address, query) => async (values) => {
  await adopt(await post(address, values));
  toast(t("Welcome, %(name)s.", { name: me().username }));
  await goOn(query);
};

export async function registerPage({ query }) {
  if (hasAccount()) return goOn(query);
  const fields = [
    usernameInput(t("Letters a to z and digits. In Settings you can add a name in any script.")),
    passwordInput(t("Password"), "password", { isNew: true }),
    input(t("Email (optional)"), "email", {
      type: "email",
      required: false,
      autocomplete: "email",
      help: t("Only for resetting your password."),
    }),
  ];
  return cardPage(
    t("Register"),
    h(
      "p.muted",
      me()
        ? t("Your games and your campaign come with you.")
        : t("Play for a rating, and on any device."),
    ),
    form(fields, t("Create my account"), enter("/users", query)),
    aside(t("Have an account? Log in"), `/login${location.search}`),
  );
}

export async function loginPage({ query }) {
  if (hasAccount()) return goOn(query);
  return cardPage(
    t("Log in"),
    guestWarning(),
    form(
      [usernameInput(), passwordInput(t("Password"), "password")],
      t("Log in"),
      enter("/tokens", query),
    ),
    h(
      ".stack.tight",
      aside(t("Forgot your password?"), "/forgot-password"),
      aside(t("New here? Register"), `/register${location.search}`),
    ),
  );
}

export async function forgotPasswordPage() {
  const body = h("div", { "aria-live": "polite" });
  const ask = async (values) => {
    await post("/password-resets", values);
    fill(
      body,
      h("p.notice", t("If an account has confirmed that address, a link is on its way to it.")),
    );
  };
  return cardPage(
    t("Forgot your password?"),
    h("p.muted", t("We'll email you a link to choose a new one.")),
    fill(
      body,
      form(
        input(t("Email"), "email", { type: "email", autocomplete: "email" }),
        t("Send the link"),
        ask,
      ),
    ),
  );
}

// An email's token is in the fragment, which browsers keep out of requests and so out of logs.
const token = () => new URLSearchParams(location.hash.slice(1)).get("token");

export async function verifyEmailPage() {
  if (!token()) return navigate("/account", { replace: true });
  // The token begins with the account's id.
  const isOwner = isMe({ id: token().split(".")[0] });
  const confirm = async (credentials) => {
    const sent = { token: token() };
    if (!isOwner) await adopt(await post("/tokens", credentials));
    await post("/me/email/confirm", sent);
    await loadSession();
    toast(t("Your email address is confirmed."));
    await navigate("/account", { replace: true });
  };
  return cardPage(
    t("Confirm your email address"),
    !isOwner && h("p.muted", t("Log in to show that the account is yours.")),
    guestWarning(),
    form(
      isOwner ? h("p", me().email) : [usernameInput(), passwordInput(t("Password"), "password")],
      t("Confirm"),
      confirm,
    ),
    aside(t("Link too old? Ask for another"), "/account"),
  );
}

export async function resetPasswordPage({ query }) {
  if (!token()) return navigate("/forgot-password", { replace: true });
  const reset = (values) => enter("/password-resets/confirm", query)({ ...values, token: token() });
  return cardPage(
    t("Choose a new password"),
    guestWarning(),
    form(newPasswordInput(), t("Save and log in"), reset),
    aside(t("Link too old? Ask for another"), "/forgot-password"),
  );
}
