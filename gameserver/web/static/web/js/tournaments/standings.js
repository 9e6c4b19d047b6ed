import { isMe } from "../api/session.js";
import { numberText, t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { removalButton } from "./organiser.js";
import { isOpen } from "./words.js";

const WINS = ["wins", t("Wins")];
const SONNEBORN_BERGER = [
  "sonneborn_berger",
  h("abbr", { title: "Sonneborn-Berger", translate: "no" }, "SB"),
];
const BUCHHOLZ = ["buchholz", h("abbr", { title: "Buchholz", translate: "no" }, "BH")];
const TIE_BREAKS = {
  arena: [WINS],
  swiss: [BUCHHOLZ, SONNEBORN_BERGER],
  round_robin: [SONNEBORN_BERGER, WINS],
};

const ABSENCES = { paused: t("Paused"), withdrawn: t("Withdrawn"), removed: t("Removed") };

export const rankText = ({ rank, tied }) => (rank ? `${numberText(rank)}${tied ? "=" : ""}` : "–");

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
      tieBreaks.map(([name]) => h("td.muted.small", numberText(place[name]))),
      isMe(tournament.organiser) && h("td", removalButton(tournament, place)),
    );
  const unseen = (text) => head(h("span.unseen", text));
  return h(
    "table.figures.ranking.standings",
    h(
      "thead",
      h(
        "tr",
        unseen(t("Rank")),
        head(t("Player")),
        head(t("Points")),
        tieBreaks.map(([, label]) => head(label)),
        isMe(tournament.organiser) && unseen(t("Remove")),
      ),
    ),
    h("tbody", places.map(row)),
  );
}
