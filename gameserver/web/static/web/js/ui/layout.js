// The parts that most pages are made of.

import { get, nextPage } from "../api/http.js";
import { t } from "../i18n.js";
import { button } from "./buttons.js";
import { figure, h, icon } from "./dom.js";

export const pageHead = (title, lead, ...aside) =>
  h(".page-head", h(".stack.tight", h("h1", title), lead && h("p.muted", lead)), aside);

export const section = (title, ...content) => h("section.card.stack", h("h2", title), content);

export const empty = (...content) => h(".empty", figure("goat"), h("p", content));

/** A whole page that is one card. */
export const cardPage = (title, ...content) => ({
  title,
  content: h(
    ".narrow.card.stack.emblem",
    h(".pair", figure("tiger"), figure("goat")),
    h("h1", title),
    content,
  ),
});

/** Cards that lead elsewhere. Each is `[href, icon, title, text]`. */
export const ways = (cards) =>
  h(
    ".ways",
    cards.map(([href, picture, title, text]) =>
      h("a.card.way", { href }, icon(picture), h("h2", title), h("p.muted", text)),
    ),
  );

/** `links` are `[href, content, isCurrent]`. */
export const tabs = (label, links) =>
  h(
    "nav.choices",
    { "aria-label": label },
    links.map(([href, content, current]) =>
      h("a", { href, "aria-current": current ? "page" : null }, content),
    ),
  );

/** The first page of an API list in `holder`, and a button for each further page. */
export async function pagedList({
  address,
  signal,
  item,
  none,
  holder = h("ul.list"),
  frame = holder,
}) {
  const load = async () => {
    const list = await get(address, signal);
    holder.append(...list.results.map(item));
    address = nextPage(list);
    more.hidden = !address;
  };
  const more = button(t("Show more"), load);
  await load();
  return holder.children.length ? h(".stack", frame, more) : none;
}

export const listItem = (title, detail, ...buttons) =>
  h(
    "li",
    h(".stack.tight", h("strong", title), detail && h("span.muted.small", detail)),
    h(".row", buttons),
  );
