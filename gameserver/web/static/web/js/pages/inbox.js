// The one place for all that waits for the user, or has happened while they were away.

import { notificationsSection } from "../account/notifications.js";
import { me } from "../api/session.js";
import { t } from "../i18n.js";
import { kindOf } from "../inbox/kinds.js";
import { allNews, markNewsRead } from "../inbox/news.js";
import { allWaiting, inbox, recount, refreshWaiting } from "../inbox/tray.js";
import { pendingGames } from "../online/pending.js";
import { isPage } from "../router.js";
import { linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { listItem, pageHead, section } from "../ui/layout.js";
import { factsText, momentText } from "../ui/words.js";

function newsItem({ subject, event }, isNew) {
  const kind = kindOf(event);
  return listItem(
    [isNew && [h("span.badge.good", t("New")), " "], kind.news(event)],
    factsText(kind.detail?.(event), momentText(event.at)),
    isPage(subject) && linkButton(t("Open"), subject, ".compact"),
  );
}

export async function inboxPage({ signal }) {
  const [waitingList, newsList] = [h("ul.list"), h("ul.list")];
  const none = h("p.muted", t("Nothing is waiting for you."));
  const newsSection = section(t("While you were away"), newsList);
  const newHere = new Set();
  let drawn;

  function draw(waiting, news) {
    // Only after a change, or a button would be replaced under the finger.
    const state = JSON.stringify([waiting, news.map(({ event }) => event.id)]);
    if (state === drawn) return;
    drawn = state;
    fill(
      waitingList,
      waiting.map(({ item }) => item()),
    );
    fill(
      newsList,
      news.map((each) => newsItem(each, newHere.has(each.event.id))),
    );
    [waitingList.hidden, none.hidden] = [!waiting.length, waiting.length > 0];
    newsSection.hidden = !news.length;
  }

  function show() {
    const waiting = allWaiting();
    const news = allNews().filter(
      (each) => !waiting.some(({ subject }) => subject === each.subject),
    );
    const unread = allNews().filter((each) => each.unread);
    for (const { event } of unread) newHere.add(event.id);
    draw(waiting, news);
    if (unread.length && !document.hidden) {
      markNewsRead();
      recount();
    }
  }

  const [pending] = await Promise.all([pendingGames(signal), refreshWaiting()]);
  signal.throwIfAborted();
  inbox.addEventListener("recounted", show, { signal });
  show();
  return {
    title: t("Inbox"),
    content: h(
      ".stack.medium",
      pageHead(t("Inbox")),
      section(t("Waiting for you"), waitingList, none),
      newsSection,
      pending,
      me() && notificationsSection(signal),
    ),
  };
}
