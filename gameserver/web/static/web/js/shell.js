// What surrounds every page: the account's links, and word of a lost connection.

import { onConnectionChange } from "./api/connection.js";
import { path } from "./api/http.js";
import { hasAccount, me, onSessionChange } from "./api/session.js";
import { fill, h, icon } from "./ui/dom.js";
import { nameOf } from "./ui/names.js";

function accountLinks() {
  if (!hasAccount()) {
    return [h("a", { href: "/login" }, "Log in"), h("a.join", { href: "/register" }, "Register")];
  }
  return h(
    "a",
    { href: path`/users/${me().username}` },
    icon("person"),
    nameOf(me(), { linked: false }),
  );
}

export function startShell() {
  onSessionChange(() => fill(document.getElementById("account"), accountLinks()));
  onConnectionChange((lost) =>
    fill(document.getElementById("connection"), lost && h("p", "Connection lost. Reconnecting…")),
  );
}
