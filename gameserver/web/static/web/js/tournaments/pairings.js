import { path } from "../api/http.js";
import { isMe } from "../api/session.js";
import { numberText, t } from "../i18n.js";
import { linkButton } from "../ui/buttons.js";
import { figure, h } from "../ui/dom.js";
import { empty } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { SIDES, TEAM } from "../ui/words.js";
import { correctionButton } from "./organiser.js";
import { roundText } from "./words.js";

function seat(leg, side) {
  const score = { [side]: numberText(1), draw: "½" }[leg.result] ?? numberText(0);
  return h(
    ".seat-line",
    figure(side),
    h("span.unseen", `${TEAM[side]}: `),
    nameOf(leg[side]),
    leg.result && h("strong", score),
  );
}

function legItem(leg, tournament) {
  const item = SIDES.some((side) => isMe(leg[side])) ? "li.mine" : "li";
  if (!leg.tiger) return h(item, nameOf(leg.goat), h("span.badge", t("No opponent")));
  const marks = [
    leg.status === "waiting" && t("Waiting"),
    leg.status === "playing" && t("In play"),
    leg.status === "void" && t("Not counted"),
    leg.forfeit && t("Forfeit"),
    leg.corrected && t("Corrected"),
  ];
  return h(
    item,
    h(
      ".stack.tight",
      SIDES.map((side) => seat(leg, side)),
    ),
    h(
      ".row",
      marks.map((mark) => mark && h("span.badge", mark)),
      leg.game_id && linkButton(t("Open"), path`/games/${leg.game_id}`, ".compact"),
      isMe(tournament.organiser) && leg.result && correctionButton(tournament, leg),
    ),
  );
}

export function pairingsList(legs, tournament) {
  if (!legs.length) return empty(t("No games yet."));
  const list = (some) =>
    h(
      "ul.list.pairings",
      some.map((leg) => legItem(leg, tournament)),
    );
  if (tournament.format === "arena") return list(legs);
  const rounds = [...new Set(legs.map(({ round }) => round))];
  return h(
    ".stack",
    rounds.map((round) => [
      h("h2", roundText(round)),
      list(legs.filter((leg) => leg.round === round)),
    ]),
  );
}
