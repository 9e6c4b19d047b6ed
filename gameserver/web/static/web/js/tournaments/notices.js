// What an entrant hears of a tournament, on whatever page they are.

import { get } from "../api/http.js";
import { serverNow } from "../api/time.js";
import { t } from "../i18n.js";
import { fill, h, weave } from "../ui/dom.js";
import { titleOf, tournamentAddress } from "./words.js";

const fetched = new Map();

/** Events hold no names, so this element fetches its own. */
export function tournamentTitle(id) {
  const title = h("span", t("Tournament"));
  if (!fetched.has(id)) fetched.set(id, get(tournamentAddress(id)));
  fetched.get(id).then(
    (tournament) => fill(title, titleOf(tournament)),
    () => fetched.delete(id),
  );
  return title;
}

function sentenceOf({ action, tournament_id: id }) {
  const sentence = {
    rescheduled: t("%(name)s has a new starting time."),
    started: t("%(name)s has started."),
    announcement: t("%(name)s: a message from the organiser."),
    finished: t("%(name)s has finished."),
    cancelled: t("%(name)s was cancelled."),
    bye: t("%(name)s: you have no opponent in this round, and get the points."),
    walkover: t("%(name)s: your opponent didn't come, and you get the points."),
    paused: t("%(name)s: you missed a game, and are paused."),
    corrected: t("%(name)s: a result of yours was corrected."),
    removed: t("You were removed from %(name)s."),
  }[action];
  return sentence && weave(sentence, { name: tournamentTitle(id) });
}

const SHORT_NOTICE_MS = 5 * 60 * 1000;

/** Whether a tournament's game has started whose first move is soon due. */
export function mustComeAtOnce({ tournament_id, deadline }) {
  const left = Date.parse(deadline) - serverNow();
  return Boolean(tournament_id) && left > 0 && left < SHORT_NOTICE_MS;
}

const STAGES = ["rescheduled", "started", "finished", "cancelled"];

/** A row of the inbox's `EVENTS`. */
export const TOURNAMENT_EVENT = {
  subject: (event) => tournamentAddress(event.tournament_id),
  // Its end must not push out the news of a missed game.
  strand: ({ action }) => (STAGES.includes(action) ? "stage" : action),
  news: sentenceOf,
  alert: sentenceOf,
};
