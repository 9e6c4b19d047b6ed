// Who and what can reach the account: tokens, apps that were allowed, and blocked players.

import { path, post, remove } from "../api/http.js";
import { showPage } from "../router.js";
import { button } from "../ui/buttons.js";
import { askInDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { checkbox, input } from "../ui/forms.js";
import { listItem, pagedList, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { dateText } from "../ui/words.js";

const SCOPES = { read: "Read my games", play: "Play for me", account: "Manage my account" };

const removal = (label, address) =>
  button(label, () => remove(address).then(() => showPage()), ".compact");

function askForToken() {
  const fields = [
    input("Name", "name", { autocomplete: "off" }),
    Object.entries(SCOPES).map(([scope, label]) => checkbox(label, scope, scope !== "account")),
  ];
  askInDialog("New API token", fields, "Create the token", async ({ name, ...ticked }) => {
    const { token } = await post("/me/tokens", { name, scopes: Object.keys(ticked) });
    await showPage();
    openDialog(
      "Your token",
      h("p", "Copy it now. It is not shown again."),
      h("code.notice", token),
    );
  });
}

export async function tokensSection(signal) {
  const item = ({ id, name, scopes, current, last_used_at }) =>
    listItem(
      name ?? "Log-in",
      [name && scopes.join(", "), last_used_at && `Last used ${dateText(last_used_at)}`]
        .filter(Boolean)
        .join(" · "),
      current ? h("span.badge.good", "This browser") : removal("Revoke", path`/tokens/${id}`),
    );
  return section(
    "Log-ins and tokens",
    await pagedList({ address: "/tokens", signal, item }),
    button("New API token", askForToken),
  );
}

export async function appsSection(signal) {
  const item = ({ app, scopes }) =>
    listItem(
      app.name,
      scopes.join(", "),
      removal("Revoke", path`/me/authorizations/${app.client_id}`),
    );
  const none = h("p.muted", "You have allowed no app to use your account.");
  return section(
    "Allowed apps",
    await pagedList({ address: "/me/authorizations", signal, item, none }),
  );
}

export async function blocksSection(signal) {
  const item = ({ user }) =>
    listItem(nameOf(user), null, removal("Unblock", path`/me/blocks/${user.username}`));
  const none = h("p.muted", "You have blocked nobody.");
  return section("Blocked players", await pagedList({ address: "/me/blocks", signal, item, none }));
}
