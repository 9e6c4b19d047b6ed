// Follows the user's events on every page, and counts what wants them: on the bell, and in the title.

import { LiveInbox } from "baghbakri-client/live/inbox.js";
import { client, getAll } from "../api/http.js";
import { me, onSessionChange } from "../api/session.js";
import { storageKey } from "../api/storage.js";
import { oneAtATime } from "../api/time.js";
import { numberText, t } from "../i18n.js";
import { isPage, navigate, routerEvents, setTitle } from "../router.js";
import { h, setText } from "../ui/dom.js";
import { report, toast } from "../ui/toasts.js";
import { kindOf, WAITING } from "./kinds.js";
import { allNews, dropNews, lastHeard, noteEvent } from "./news.js";

// The page that started a game is about to open it, and then there is nothing to tell.
const GRACE_MS = 2500;

/** Fires each of the user's new events under its type, and "recounted" after any change here. */
export const inbox = new EventTarget();

let following = null;
let lists = [];
const alerts = new Map();

const isOnShow = (subject) => !document.hidden && `${location.pathname}/`.startsWith(`${subject}/`);

/** `{subject, item}` for each thing that waits, where `item()` draws it. */
export const allWaiting = () =>
  lists.flatMap(({ kind, things }) =>
    things.map((thing) => ({ subject: kind.subject(thing), item: () => kind.item(thing) })),
  );

export function recount() {
  dropNews(({ subject }) => isOnShow(subject));
  const wanting = [...allWaiting(), ...allNews().filter(({ unread }) => unread)];
  const { size } = new Set(wanting.map(({ subject }) => subject).filter((each) => !isOnShow(each)));
  const badge = document.getElementById("waiting-count");
  setText(badge, size ? numberText(size) : "");
  badge.parentElement.hidden = !me();
  setTitle({ count: size });
  inbox.dispatchEvent(new Event("recounted"));
}

export const refreshWaiting = () => Promise.all(lists.map(({ refresh }) => refresh()));

function followedList(kind, signal) {
  const list = { kind, things: [] };
  list.refresh = oneAtATime(async () => {
    list.things = await getAll(kind.list, signal);
    recount();
  });
  return list;
}

/** A refusal of the token is told by the shell. */
const quietly = (reading) => reading.catch((error) => error.status !== 401 && report(error));

function alertOf(event, kind) {
  const subject = kind.subject(event);
  clearTimeout(alerts.get(subject));
  alerts.delete(subject);
  const sentence = kind.alert?.(event);
  if (!sentence || isOnShow(subject)) return;
  const tell = () => {
    alerts.delete(subject);
    if (isOnShow(subject) || isOnShow("/inbox")) return;
    toast(sentence, " ", h("a", { href: isPage(subject) ? subject : "/inbox" }, t("Open")));
  };
  alerts.set(subject, setTimeout(tell, GRACE_MS));
}

function hear(event) {
  const kind = kindOf(event);
  if (kind) alertOf(event, kind);
  if (kind?.summons?.(event)) navigate(kind.subject(event));
  // A game that is being played asks for nothing more of a slow line: leaving it refreshes.
  if (!kind || !isOnShow(kind.subject(event))) {
    for (const list of lists) if (list.kind.changedBy.includes(event.type)) quietly(list.refresh());
  }
  inbox.dispatchEvent(new CustomEvent(event.type, { detail: event }));
}

function follow() {
  following?.abort();
  following = new AbortController();
  const { signal } = following;
  lists = me() ? WAITING.map((kind) => followedList(kind, signal)) : [];
  recount();
  if (!me()) return;
  const lastMissed = me().last_event_id;
  if (lastMissed > 0) quietly(refreshWaiting());
  // Being on some page of the site is not being at the board.
  new LiveInbox(client, lastHeard(), { presence: false, signal }).on((event) => {
    noteEvent(event);
    if (event.id > lastMissed) hear(event);
    recount();
  });
}

export function startTray() {
  let wasAtGame = false;
  onSessionChange(follow);
  // The user's own move is no event, so the lists are read again wherever one may have been made.
  routerEvents.addEventListener("shown", () => {
    if (wasAtGame) quietly(refreshWaiting());
    wasAtGame = isOnShow("/games");
    recount();
  });
  document.addEventListener("visibilitychange", () => {
    // Not at once, since a page that is being closed is hidden first.
    setTimeout(() => quietly(refreshWaiting()), document.hidden ? GRACE_MS : 0);
    if (!document.hidden) recount();
  });
  addEventListener("storage", ({ key }) => key?.startsWith(storageKey("news")) && recount());
}
