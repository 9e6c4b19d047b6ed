// Who and what can reach the account: tokens, apps that were allowed, and blocked players.

import { path, post, remove } from "../api/http.js";
import { t } from "../i18n.js";
import { showPage } from "../router.js";
import { button } from "../ui/buttons.js";
import { askInDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { checkbox, input } from "../ui/forms.js";
import { listItem, pagedList, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { toast } from "../ui/toasts.js";
import { dateText, factsText, momentText } from "../ui/words.js";

const SCOPES = {
  read: t("Read my games"),
  play: t("Play for me"),
  account: t("Manage my account"),
};

const scopesText = (scopes) => factsText(...scopes.map((scope) => SCOPES[scope] ?? scope));

/** A name that somebody chose. */
const given = (name) => h("bdi", { translate: "no" }, name);

function removal(label, address, outcome) {
  const removeAndTell = async () => {
    await remove(address);
    if (outcome) toast(outcome);
    await showPage();
  };
  return button(label, removeAndTell, ".compact");
}

const revocation = (address) =>
  removal(t("Revoke"), address, t("It can no longer use your account."));

function askForToken() {
  const fields = [
    input(t("Name"), "name", { autocomplete: "off" }),
    Object.entries(SCOPES).map(([scope, label]) => checkbox(label, scope, scope !== "account")),
  ];
  askInDialog(t("New API token"), fields, t("Create the token"), async ({ name, ...ticked }) => {
    const { token } = await post("/me/tokens", { name, scopes: Object.keys(ticked) });
    await showPage();
    openDialog(
      t("Your token"),
      h("p", t("Copy it now. It is not shown again.")),
      h("code.notice", { translate: "no" }, token),
    );
  });
}

function tokenItem({ id, name, device, scopes, current, created_at, last_used_at }) {
  const address = path`/tokens/${id}`;
  const dates = factsText(
    t("Since %(date)s", { date: momentText(created_at) }),
    last_used_at && t("Last used %(date)s", { date: dateText(last_used_at) }),
  );
  if (name) return listItem(given(name), factsText(scopesText(scopes), dates), revocation(address));
  return listItem(
    device ? given(device) : t("Unknown"),
    dates,
    current
      ? h("span.badge.good", t("This device"))
      : removal(t("Log it out"), address, t("It can no longer use your account.")),
  );
}

export async function tokensSection(signal) {
  return section(
    t("Log-ins and tokens"),
    await pagedList({ address: "/tokens", signal, item: tokenItem }),
    button(t("New API token"), askForToken),
  );
}

export async function appsSection(signal) {
  const item = ({ app, scopes }) =>
    listItem(
      given(app.name),
      scopesText(scopes),
      revocation(path`/me/authorizations/${app.client_id}`),
    );
  const none = h("p.muted", t("You have allowed no app to use your account."));
  return section(
    t("Allowed apps"),
    await pagedList({ address: "/me/authorizations", signal, item, none }),
  );
}

export async function blocksSection(signal) {
  const item = ({ user }) =>
    listItem(nameOf(user), null, removal(t("Unblock"), path`/me/blocks/${user.username}`));
  const none = h("p.muted", t("You have blocked nobody."));
  return section(
    t("Blocked players"),
    await pagedList({ address: "/me/blocks", signal, item, none }),
  );
}
