import { get } from "../api/http.js";
import { isMe, me } from "../api/session.js";
import { every, oneAtATime } from "../api/time.js";
import { t } from "../i18n.js";
import { challengeButton, presenceMark, watchButton } from "../people/relation.js";
import { amendAddress } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { listItem, pagedList, pageHead, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { report } from "../ui/toasts.js";

const TYPING_MS = 350;
const REFRESH_MS = 20_000;

const personItem = (user, whereabouts = user) =>
  listItem(
    nameOf(user),
    presenceMark(whereabouts),
    watchButton(whereabouts, ".compact"),
    !isMe(user) && challengeButton(user, ".compact"),
  );

const users = (query, none, signal) =>
  pagedList({
    address: `/users?${new URLSearchParams({ ...query, limit: 20 })}`,
    signal,
    item: (user) => personItem(user),
    none: h("p.muted", none),
  });

async function searchSection(typed, signal) {
  const field = input(t("Find a player"), "search", {
    type: "search",
    value: typed,
    required: false,
    dir: "auto",
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "none",
  });
  const results = h("div");
  const find = oneAtATime(async () => {
    if (signal.aborted) return;
    // People copy a name as it is shown, with its @.
    const search = typed.trim().replace(/^@/, "");
    amendAddress(search ? `/people?${new URLSearchParams({ search })}` : "/people");
    fill(results, search && (await users({ search }, t("Nobody has that name."), signal)));
    results.hidden = !search;
  });
  let timer;
  field.addEventListener("input", ({ target }) => {
    typed = target.value;
    clearTimeout(timer);
    timer = setTimeout(() => find().catch(report), TYPING_MS);
  });
  await find();
  return h("search.card.stack", field, results);
}

/** It keeps current, but is drawn anew only after a change, so that no tap is lost. */
async function followsSection(signal) {
  const holder = h("div");
  let shown;
  const refresh = oneAtATime(async () => {
    const follows = me() ? (await get("/me/follows?limit=200", signal)).results : [];
    if (JSON.stringify(follows) === shown) return;
    shown = JSON.stringify(follows);
    follows.sort((one, other) => other.online - one.online);
    const items = follows.map((follow) => personItem(follow.user, follow));
    const none = h("p.muted", t("Open a player's page to follow them."));
    fill(holder, items.length ? h("ul.list", items) : none);
  });
  await refresh();
  every(REFRESH_MS, signal, () => document.hidden || refresh().catch(report));
  return section(t("Following"), holder);
}

export async function peoplePage({ query, signal }) {
  const nobody = t("Nobody is online.");
  const [search, follows, people, bots] = await Promise.all([
    searchSection((query.get("search") ?? "").slice(0, 100), signal),
    followsSection(signal),
    users({ online: true, bots: false }, nobody, signal),
    users({ online: true, bots: true }, nobody, signal),
  ]);
  return {
    title: t("People"),
    content: h(
      ".stack.medium.people",
      pageHead(t("People")),
      search,
      follows,
      h(".columns", section(t("Online"), people), section(t("Bots"), bots)),
    ),
  };
}
