// The user's own part in a tournament: joining, their place, their game, and leaving.

import { path } from "../api/http.js";
import { act, hasAccount, isMe } from "../api/session.js";
import { t } from "../i18n.js";
import { returningHere } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { rankText } from "./standings.js";
import { isOpen, tournamentAddress } from "./words.js";

function joinButton(tournament, send) {
  if (tournament.format === "round_robin" && tournament.status === "running") return null;
  if (tournament.rated && !hasAccount())
    return linkButton(t("Log in to join"), returningHere("/login"), ".primary");
  if (!tournament.has_entry_code || isMe(tournament.organiser))
    return button(t("Join"), () => send("join"), ".primary");
  const code = () => input(t("Entry code"), "entry_code", { autocapitalize: "none" });
  const ask = () => askInDialog(t("Join"), code(), t("Join"), (values) => send("join", values));
  return button([icon("lock"), t("Join")], ask, ".primary");
}

function leaveButton({ status, format }, send) {
  const leave = () => send("withdraw");
  if (status === "scheduled") return button(t("Leave"), leave);
  if (format === "arena") return button([icon("pause"), t("Take a break")], leave);
  const warning = () => h("p", t("You get no points for the games that you miss."));
  return button(t("Leave"), () => askInDialog(t("Leave"), warning(), t("Leave"), leave, ".danger"));
}

/** `show` gets the tournament after each action. */
export function entryPanel(tournament, show) {
  const { me: place, id } = tournament;
  const send = async (action, body) => show(await act(`${tournamentAddress(id)}/${action}`, body));
  if (!place) return isOpen(tournament) && joinButton(tournament, send);
  if (place.status === "removed") return h("p.notice", t("You were removed from this tournament."));
  const standing = { rank: rankText(place), points: place.points };
  const parts = [
    tournament.round > 0 &&
      h("strong", t("Your rank: %(rank)s. Your points: %(points)s.", standing)),
    place.game_id && linkButton(t("Go to your game"), path`/games/${place.game_id}`, ".primary"),
  ];
  if (!isOpen(tournament)) return parts;
  if (place.status !== "active")
    return [
      parts,
      h("p.notice", t("You are paused, and get no games.")),
      button([icon("play"), t("Play on")], () => send("join"), ".primary"),
    ];
  return [
    parts,
    !place.game_id && h("p.notice", t("You are in. We will take you to your game.")),
    leaveButton(tournament, send),
  ];
}
