// One tournament, kept current by its socket. Only the list that is on show is fetched.

import { LiveTournament } from "baghbakri-client/live/tournament.js";
import { client, get } from "../api/http.js";
import { isMe, me } from "../api/session.js";
import { every, oneAtATime, serverNow, sleep, untilVisible } from "../api/time.js";
import { tournamentChat } from "../chat/chat.js";
import { gameList } from "../game/summaries.js";
import { houseRulesLink } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { inbox } from "../inbox/tray.js";
import { entryPanel } from "../tournaments/entry.js";
import { liveList } from "../tournaments/live-list.js";
import { TOURNAMENT_EVENT } from "../tournaments/notices.js";
import { organiserButtons } from "../tournaments/organiser.js";
import { pairingsList } from "../tournaments/pairings.js";
import { standingsTable, winnersLine, winnersOf } from "../tournaments/standings.js";
import {
  stageText,
  titleOf,
  titleText,
  tournamentAddress,
  tournamentFacts,
} from "../tournaments/words.js";
import { copyButton, linkButton } from "../ui/buttons.js";
import { fill, h, icon, setText, weave } from "../ui/dom.js";
import { choices } from "../ui/forms.js";
import { empty, pageHead, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { report, toast } from "../ui/toasts.js";
import { durationText, factsText } from "../ui/words.js";

// A crowd makes more news, and has more pages that ask for it.
const restMs = ({ players }) => Math.min(15_000, 1000 + 20 * players);
const BOARDS_EVERY_MS = 4000;

function countdownText({ status, round, starts_at, next_round_at, ends_at }) {
  const left = (iso) => ({ time: durationText(Date.parse(iso) - serverNow()) });
  if (status === "scheduled") return starts_at && t("Starts in %(time)s", left(starts_at));
  if (status !== "running") return null;
  if (ends_at) return t("Ends in %(time)s", left(ends_at));
  return round > 0 && next_round_at && t("Next round in %(time)s", left(next_round_at));
}

function listsOf(current, signal) {
  const list = (part, draw) =>
    liveList({
      address: `${tournamentAddress(current().id)}/${part}`,
      signal,
      draw: (rows) => draw(rows, current()),
    });
  const boards = (games) =>
    games.length ? gameList(games, me()) : empty(t("No game is in play."));
  return {
    standings: list("standings?limit=30", standingsTable),
    pairings: list("pairings?limit=30", pairingsList),
    boards: list("games?status=active&limit=6", boards),
  };
}

function footer(address) {
  const download = (label, format) =>
    linkButton(
      [icon("download"), label, h("span.muted", { translate: "no" }, format.toUpperCase())],
      `/api/v1${address}/export?format=${format}`,
    );
  return h(
    ".actions",
    copyButton(t("Copy link"), () => location.origin + address),
    download(t("Standings"), "csv"),
    download(t("Games"), "pgn"),
  );
}

/** Fills `element` only when what it shows has changed, so a button stays under the finger. */
function part(element, shows, draw) {
  let shown;
  const update = (tournament) => {
    const fresh = JSON.stringify(shows(tournament));
    if (fresh !== shown) fill(element, draw(tournament));
    element.hidden = !element.firstChild;
    shown = fresh;
  };
  return { element, update };
}

const headOf = (tournament) => [
  pageHead(titleOf(tournament), tournamentFacts(tournament)),
  houseRulesLink(tournament),
  tournament.organiser &&
    h("p.muted.small", weave(t("Organised by %(name)s"), { name: nameOf(tournament.organiser) })),
];

const organiserSection = (tournament) =>
  isMe(tournament.organiser) &&
  section(
    t("Organiser"),
    tournament.entry_code && h("p", `${t("Entry code")}: `, h("code", tournament.entry_code)),
    h(".actions", organiserButtons(tournament)),
  );

export async function tournamentPage({ params, signal }) {
  const address = tournamentAddress(params.id);
  const load = async () => {
    const fresh = await get(address, signal);
    return { ...fresh, winners: await winnersOf(fresh, signal) };
  };
  let tournament = await load();
  let tab = "standings";
  const lists = listsOf(() => tournament, signal);
  const [stage, list] = [h("p.stage-line"), h("div", lists[tab].element)];
  const parts = [
    part(
      h(".stack.tight"),
      (now) => [now.name, tournamentFacts(now), now.ruleset, now.organiser],
      headOf,
    ),
    part(h("p.notice.row.winners"), (now) => now.winners, winnersLine),
    part(
      h("p.notice", { role: "status" }),
      (now) => now.announcement,
      (now) => now.announcement && h("bdi", { translate: "no" }, now.announcement),
    ),
    part(
      h(".stack.tight"),
      (now) => [now.me, now.status, now.round > 0, now.rated, now.has_entry_code],
      (now) => entryPanel(now, show),
    ),
    part(h("div"), (now) => [now.status, now.entry_code, !now.me], organiserSection),
    tournamentChat(address, signal),
  ];
  const tick = () => setText(stage, factsText(stageText(tournament), countdownText(tournament)));

  function show(fresh) {
    if (fresh.last_event_id < tournament.last_event_id) return;
    tournament = fresh;
    for (const { update } of parts) update(fresh);
    tick();
  }

  const refresh = oneAtATime(async () => {
    await untilVisible(signal);
    await Promise.all([load().then(show), lists[tab].refresh()]);
    await sleep(restMs(tournament), signal);
  });

  function chooseTab({ target }) {
    tab = target.value;
    fill(list, lists[tab].element);
    lists[tab].refresh().catch(report);
  }

  show(tournament);
  await lists[tab].refresh();
  new LiveTournament(client, tournament, { signal }).on(() => refresh().catch(report));
  // The inbox keeps quiet about the page on show, but this page has no place for these.
  const tell = ({ detail }) =>
    ["bye", "walkover", "corrected"].includes(detail.action) &&
    detail.tournament_id === params.id &&
    toast(TOURNAMENT_EVENT.news(detail));
  inbox.addEventListener("tournament", tell, { signal });
  every(1000, signal, tick);
  every(BOARDS_EVERY_MS, signal, () => {
    if (tab === "boards" && !document.hidden) lists.boards.refresh().catch(report);
  });

  const names = { standings: t("Standings"), pairings: t("Pairings"), boards: t("Boards") };
  const tabs = choices(h("span.unseen", t("Show")), "tab", Object.entries(names), tab);
  tabs.addEventListener("change", chooseTab);
  const [head, winners, announcement, entry, organiser, chat] = parts.map(({ element }) => element);
  return {
    title: titleText(tournament),
    content: h(
      ".stack.medium",
      head,
      stage,
      winners,
      announcement,
      entry,
      organiser,
      chat,
      h("section.card.stack.tournament-lists", tabs, list),
      footer(address),
    ),
  };
}
