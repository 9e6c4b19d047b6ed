import { hasAccount, me } from "../api/session.js";
import { t } from "../i18n.js";
import {
  isOpen,
  stageText,
  titleOf,
  tournamentAddress,
  tournamentFacts,
} from "../tournaments/words.js";
import { linkButton } from "../ui/buttons.js";
import { h, icon } from "../ui/dom.js";
import { empty, pagedList, pageHead, section } from "../ui/layout.js";

const item = (tournament) =>
  h(
    "li",
    h(
      ".stack.tight",
      h(
        "strong",
        h("a", { href: tournamentAddress(tournament.id) }, titleOf(tournament)),
        isOpen(tournament) &&
          tournament.has_entry_code && [" ", icon("lock"), h("span.unseen", t("Entry code"))],
      ),
      h("span.muted.small", tournamentFacts(tournament)),
      h("span.small", stageText(tournament)),
    ),
  );

export async function tournamentsPage({ signal }) {
  async function group(title, which) {
    const address = `/tournaments?${which}&limit=5`;
    const list = await pagedList({ address, signal, item, none: null });
    return list && section(title, list);
  }
  const groups = await Promise.all([
    me() && group(t("My tournaments"), "mine=true"),
    group(t("In play"), "status=running"),
    group(t("Coming up"), "status=scheduled"),
    group(t("Finished"), "status=finished"),
  ]);
  const form = hasAccount() ? "/tournaments/new" : "/login?next=/tournaments/new";
  return {
    title: t("Tournaments"),
    content: h(
      ".stack.medium",
      pageHead(t("Tournaments"), null, linkButton(t("New tournament"), form, ".primary")),
      groups.some(Boolean) ? groups : empty(t("No tournaments yet.")),
    ),
  };
}
