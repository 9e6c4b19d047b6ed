// The inbox's rows for what a moderator has done.

import { t, tn } from "../i18n.js";
import { h } from "../ui/dom.js";
import { momentText } from "../ui/words.js";

function measureText({ measure, until }) {
  const time = until && momentText(until);
  const texts = {
    mute: t("Until %(time)s you can send only the ready-made phrases.", { time }),
    suspend: t("Your account was suspended until %(time)s.", { time }),
    clear_name: t("A moderator removed your display name."),
    clear_room_name: t("A moderator removed the name of your room."),
    hide_message: t("A moderator removed a message of yours."),
    mark_cheat: t("A moderator has barred you from rated games and tournaments."),
  };
  return texts[measure] ?? t("A moderator warns you.");
}

const actionText = (event) => [
  event.undone ? t("A moderator took back a decision about you.") : measureText(event),
  " ",
  h("q", h("bdi", event.reason)),
];

const refundText = ({ points }) =>
  tn(
    "An opponent cheated. You get %(count)s rating point back.",
    "An opponent cheated. You get %(count)s rating points back.",
    points,
  );

// Each is its own subject, so that none replaces another.
const notice = (text) => ({ subject: ({ id }) => `/notices/${id}`, news: text, alert: text });

export const MODERATION_EVENTS = {
  moderation: notice(actionText),
  rating_refund: notice(refundText),
};
