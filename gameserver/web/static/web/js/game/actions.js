// The buttons beside a game. Each is shown and enabled only where the server would accept it.

import { getAll, path } from "../api/http.js";
import { isMe } from "../api/session.js";
import { t, tp } from "../i18n.js";
import { reportButton } from "../moderation/report.js";
import { navigate } from "../router.js";
import { copyButton, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h, icon, setText } from "../ui/dom.js";
import { opponentOf } from "../ui/words.js";
import { sideAgainstAi } from "./heading.js";
import { openGame, startCampaignLevel } from "./starting.js";

export const rematchSide = (game, side) => (game.status === "aborted" ? side : opponentOf(side));

/** Nobody else could open the address of a private game, which every import is. */
export const shareButton = (game) => !game.private && copyButton(t("Share"), () => location.href);

function rematchLabel(game, mine) {
  if (mine.length !== 1) return t("Rematch");
  return rematchSide(game, mine[0]) === "goat" ? t("Rematch as goats") : t("Rematch as tigers");
}

const mayOffer = (kind) => (game, mine) => mine.some((side) => game.can_offer[side].includes(kind));
const playing = (game, mine) => game.status === "active" && mine.length > 0;
const played = (game, mine) => game.status !== "active" && mine.length > 0;
const won = (game, mine) => mine.includes(game.result?.winner);

// An action is `[element, shown(game, mine), enabled(game, mine)]`.

function duringTheGame({ kind, rated, tournament_id }, { button, command }, askForHint) {
  // `ask`, since a plain offer would accept one of the opponent's that crossed it on the way.
  const ask = (offer) => () => command(offer, { action: "ask" });
  const confirmed = (name, question, consequence, label) => () =>
    askInDialog(question, h("p", consequence), label, () => command(name), ".danger");
  const resign = confirmed(
    "resign",
    t("Resign this game?"),
    kind === "local" ? t("The side to move loses.") : t("Your opponent wins."),
    t("Resign"),
  );
  const draw =
    kind === "local"
      ? confirmed("draw", t("Agree to a draw?"), t("The game ends here."), t("Agree"))
      : ask("draw");
  const canAbort = (game) => kind === "online" && !tournament_id && Boolean(game.abort_at);
  return [
    [
      button("hint", [icon("bulb"), t("Hint")], askForHint),
      (game, mine) => playing(game, mine) && kind !== "online",
      (game, mine) => mine.includes(game.turn),
    ],
    [
      button("takeback", [icon("undo"), t("Take back")], ask("takeback")),
      (game, mine) => playing(game, mine) && !rated && !tournament_id,
      mayOffer("takeback"),
    ],
    [
      button("draw", [icon("equal"), tp("offer", "Draw")], draw),
      (game, mine) => playing(game, mine) && kind !== "ai",
      mayOffer("draw"),
    ],
    [
      button("abort", [icon("cross"), t("Abort")], () => command("abort")),
      (game, mine) => playing(game, mine) && canAbort(game),
    ],
    [
      button("resign", [icon("flag"), t("Resign")], resign),
      (game, mine) => playing(game, mine) && !canAbort(game),
    ],
  ];
}

function afterALevel(game, { button }, campaign) {
  const [level, side] = [game.campaign_level, sideAgainstAi(game)];
  const tryAgain = () => startCampaignLevel(level, side);
  const nextLevel = async () => {
    const inPlay = await getAll(path`/me/games?status=active&kind=ai&side=${side}`);
    const begun = inPlay.find((each) => each.campaign_level === level + 1);
    await (begun ? openGame(begun.id) : startCampaignLevel(level + 1, side));
  };
  const toCampaign = () => navigate(path`/campaign?side=${side}`);
  const onward = campaign.some((each) => each.campaign_level === level + 1)
    ? button("next-level", [icon("mountain"), t("Next level")], nextLevel, ".primary")
    : button("campaign", [icon("mountain"), t("Campaign")], toCampaign, ".primary");
  return [
    [onward, won],
    [
      button("try-again", [icon("again"), t("Try again")], tryAgain, ".primary"),
      (game, mine) => played(game, mine) && !won(game, mine),
    ],
  ];
}

function afterAGame(live, { button, command }, label) {
  if (live.game.tournament_id) {
    const address = path`/tournaments/${live.game.tournament_id}`;
    const back = linkButton([icon("cup"), t("Back to the tournament")], address, ".primary");
    return [
      [linkButton([icon("cup"), t("Tournament")], address), playing],
      [back, (game, mine) => !playing(game, mine)],
    ];
  }
  const follow = () => openGame(live.game.rematch_id);
  return [
    [
      button("rematch", [icon("again"), label], () => command("rematch"), ".primary"),
      (game, mine) => played(game, mine) && !game.rematch_id,
      mayOffer("rematch"),
    ],
    [button("next-game", [icon("next"), t("Next game")], follow), (game) => game.rematch_id],
  ];
}

function reporting(live) {
  const opponent = () => Object.values(live.game.players).find((player) => !isMe(player));
  const isReportable = (player) => player?.type === "user" && !player.is_house;
  return [
    reportButton(opponent, live.game.id),
    (game, mine) => played(game, mine) && isReportable(opponent()),
  ];
}

export class Actions {
  #rematchLabel = h("span");
  #actions;

  /** `campaign` holds the levels of the game's campaign, if it has one. */
  constructor(live, controls, { campaign, askForHint, chat }) {
    const { game } = live;
    const review = path`/games/${game.id}/replay?review=1`;
    this.#actions = [
      ...duringTheGame(game, controls, askForHint),
      ...(game.campaign_level
        ? afterALevel(game, controls, campaign)
        : afterAGame(live, controls, this.#rematchLabel)),
      [
        linkButton([icon("chart"), tp("verb", "Review")], review),
        (game) => game.status !== "active" && game.ply > 0,
      ],
      [shareButton(game), (game, mine) => !playing(game, mine)],
      reporting(live),
      [chat, () => true],
    ].filter(([element]) => element);
    this.element = h(
      ".actions",
      this.#actions.map(([element]) => element),
    );
  }

  show(game, mine) {
    setText(this.#rematchLabel, rematchLabel(game, mine));
    for (const [element, shown, enabled] of this.#actions) {
      element.hidden = !shown(game, mine);
      if (enabled) element.disabled = !enabled(game, mine);
    }
  }
}
