// What surrounds every page: the account's links, the language, and word of what has been lost.

import { client, path } from "./api/http.js";
import { hasAccount, me, onSessionChange } from "./api/session.js";
import { t } from "./i18n.js";
import { askForLanguage, keepAccountLanguage } from "./languages.js";
import { returningHere, routerEvents } from "./router.js";
import { fill, h, icon } from "./ui/dom.js";
import { nameOf } from "./ui/names.js";
import { report } from "./ui/toasts.js";

const part = (id) => document.getElementById(id);

/** Worked out again when it is followed, since a replay changes its address as it goes. */
function entryLink(selector, address, text) {
  const onclick = ({ currentTarget }) => currentTarget.setAttribute("href", returningHere(address));
  return h(selector, { href: returningHere(address), onclick }, text);
}

function accountLinks() {
  if (!hasAccount())
    return [entryLink("a", "/login", t("Log in")), entryLink("a.join", "/register", t("Register"))];
  const name = nameOf(me(), { linked: false });
  return h("a", { href: path`/users/${me().username}` }, icon("person"), name);
}

function showLinks() {
  fill(part("account"), accountLinks());
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
}

const loggedOutNotice = () =>
  h(
    "p.notice",
    t("You were logged out, perhaps from another device. Your games go on without you."),
    " ",
    entryLink("a", "/login", t("Log in again")),
  );

export function startShell() {
  part("language-button").addEventListener("click", () => askForLanguage().catch(report));
  routerEvents.addEventListener("shown", showLinks);
  onSessionChange(({ refused }) => {
    showLinks();
    if (refused || me()) fill(part("logged-out"), refused && loggedOutNotice());
    keepAccountLanguage();
  });
  client.line.onChange((lost) =>
    fill(part("connection"), lost && h("p", t("Connection lost. Reconnecting…"))),
  );
}
