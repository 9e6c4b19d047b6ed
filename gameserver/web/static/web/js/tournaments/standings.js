import { get } from "../api/http.js";
import { isMe } from "../api/session.js";
import { numberText, t } from "../i18n.js";
import { h, icon } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { removalButton } from "./organiser.js";
import { isOpen, tournamentAddress } from "./words.js";

const WINS = { name: "wins", label: t("Wins") };
const SONNEBORN_BERGER = {
  name: "sonneborn_berger",
  label: "SB",
  meaning: t("The points of those you beat, and half for a draw."),
};
const BUCHHOLZ = { name: "buchholz", label: "BH", meaning: t("The points of all your opponents.") };
const TIE_BREAKS = {
  arena: [WINS],
  swiss: [BUCHHOLZ, SONNEBORN_BERGER],
  round_robin: [SONNEBORN_BERGER, WINS],
};

const ABSENCES = { paused: t("Paused"), withdrawn: t("Withdrawn"), removed: t("Removed") };

export const rankText = ({ rank, tied }) => (rank ? `${numberText(rank)}${tied ? "=" : ""}` : "–");

/** Those who share the first place, once the tournament has finished. */
export async function winnersOf({ id, status }, signal) {
  if (status !== "finished") return [];
  const { results } = await get(`${tournamentAddress(id)}/standings?limit=30`, signal);
  return results.filter(({ rank, points }) => rank === 1 && points > 0).map(({ user }) => user);
}

export const winnersLine = ({ winners = [] }) =>
  winners.length > 0 && [
    icon("cup"),
    h("strong", winners.length > 1 ? t("Joint winners") : t("Winner")),
    winners.map((user) => nameOf(user)),
  ];

const abbreviation = (label) => h("abbr", { translate: "no" }, label);

const legend = (tieBreaks) =>
  tieBreaks.length > 0 &&
  h(
    ".muted.small",
    h("p", t("With equal points, these decide:")),
    tieBreaks.map(({ label, meaning }) => h("p", h("b", abbreviation(label)), ": ", meaning)),
  );

export function standingsTable(places, tournament) {
  if (!places.length) return empty(t("Nobody has joined yet."));
  const scored = places.some(({ points }) => points > 0);
  const tieBreaks = (scored && TIE_BREAKS[tournament.format]) || [];
  const head = (content) => h("th", { scope: "col" }, content);
  const isAbsent = ({ status }) => (isOpen(tournament) ? status in ABSENCES : status === "removed");
  const row = (place) =>
    h(
      isMe(place.user) ? "tr.mine" : "tr",
      h("td", scored && h("span.rank", { "data-rank": place.rank }, rankText(place))),
      h(
        "th",
        { scope: "row" },
        nameOf(place.user),
        isAbsent(place) && [" ", h("span.badge", ABSENCES[place.status])],
      ),
      h("td", h("strong", numberText(place.points))),
      tieBreaks.map(({ name }) => h("td.muted.small", numberText(place[name]))),
      isMe(tournament.organiser) && h("td", removalButton(tournament, place)),
    );
  const unseen = (text) => head(h("span.unseen", text));
  const table = h(
    "table.figures.ranking.standings",
    h(
      "thead",
      h(
        "tr",
        unseen(t("Rank")),
        head(t("Player")),
        head(t("Points")),
        tieBreaks.map(({ label, meaning }) => head(meaning ? abbreviation(label) : label)),
        isMe(tournament.organiser) && unseen(t("Remove")),
      ),
    ),
    h("tbody", places.map(row)),
  );
  return h(".stack", table, legend(tieBreaks.filter(({ meaning }) => meaning)));
}
