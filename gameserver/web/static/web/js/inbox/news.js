// What has happened to the user, kept in the browser so that it outlasts the tab. Tabs share it.

import { me } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { serverNow } from "../api/time.js";
import { kindOf } from "./kinds.js";

const MOST_KEPT = 30;
const KEPT_MS = 14 * 24 * 60 * 60 * 1000;
// How far back to catch up, in a browser that is new to the account or has long been closed.
const MOST_MISSED = 200;

const name = () => `news.${me().id}`;
const stored = () => recall(name()) ?? { after: 0, news: [] };

function change(edit, after = stored().after) {
  remember(name(), { after, news: edit(stored().news).slice(0, MOST_KEPT) });
}

/** `{subject, event, unread}`, the newest first. */
export const allNews = () =>
  me() ? stored().news.filter(({ event }) => serverNow() - Date.parse(event.at) < KEPT_MS) : [];

/** The last event that this browser has taken in. */
export function lastHeard() {
  const last = me().last_event_id;
  return Math.min(last, Math.max(stored().after, last - MOST_MISSED));
}

export function noteEvent(event) {
  if (event.id <= stored().after) return;
  const kind = kindOf(event);
  const subject = kind?.news && kind.subject(event);
  const fresh = kind?.news?.(event) ? [{ subject, event, unread: true }] : [];
  const strandOf = (each) => kindOf(each)?.strand?.(each);
  const stays = (each) => each.subject !== subject || strandOf(each.event) !== strandOf(event);
  change((news) => [...fresh, ...news.filter(stays)], event.id);
}

export function dropNews(isSeen) {
  if (allNews().some(isSeen)) change((news) => news.filter((each) => !isSeen(each)));
}

export function markNewsRead() {
  if (allNews().some(({ unread }) => unread))
    change((news) => news.map((each) => ({ ...each, unread: false })));
}
