// What only the organiser can do. Each asks first, and the page hears of it as anyone's does.

import { path, post, put, remove } from "../api/http.js";
import { t, tp } from "../i18n.js";
import { button, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { figure, h, icon } from "../ui/dom.js";
import { choices, input } from "../ui/forms.js";
import { nameOf } from "../ui/names.js";
import { playerText, SIDES } from "../ui/words.js";
import { isOpen, tournamentAddress } from "./words.js";

const asking = (label, fields, send, style) =>
  button(label, () => askInDialog(label, fields(), label, send, style), style);

export function organiserButtons(tournament) {
  const address = tournamentAddress(tournament.id);
  return [
    tournament.status === "scheduled" && [
      asking(
        t("Start now"),
        () => [
          h("p", t("The first games begin at once.")),
          !tournament.me && h("p.notice", t("You have not joined, so you won't play.")),
        ],
        () => post(`${address}/start`),
        ".primary",
      ),
      linkButton(t("Edit"), `${address}/edit`),
    ],
    asking(
      t("Announce"),
      () => input(t("Message to all players"), "text", { maxlength: 500 }),
      (values) => post(`${address}/announcements`, values),
    ),
    isOpen(tournament) &&
      asking(
        t("Cancel the tournament"),
        () => h("p", t("This can't be undone.")),
        () => post(`${address}/cancel`),
        ".danger",
      ),
  ];
}

export function removalButton({ id }, { user, status }) {
  if (!user.username || status === "removed") return null;
  const label = t("Remove %(name)s", { name: playerText(user) });
  const send = () => remove(path`/tournaments/${id}/players/${user.username}`);
  const ask = () =>
    askInDialog(label, h("p", t("This can't be undone.")), t("Remove"), send, ".danger");
  return button([icon("cross"), h("span.unseen", label)], ask, ".compact.plain");
}

export function correctionButton({ id }, leg) {
  const results = () => [
    ...SIDES.map((side) => [side, [figure(side), nameOf(leg[side], { linked: false })]]),
    ["draw", tp("result", "Draw")],
    ["neither", t("Nobody")],
  ];
  const send = (values) => put(path`/tournaments/${id}/results/${leg.id}`, values);
  const label = tp("verb", "Correct");
  const ask = () =>
    askInDialog(
      label,
      h(".one-a-line", choices(t("Who won?"), "result", results(), leg.result)),
      t("Save"),
      send,
    );
  return button(label, ask, ".compact");
}
