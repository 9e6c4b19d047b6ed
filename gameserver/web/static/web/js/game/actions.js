// The buttons beside a game. The server has the last word on each.

import { get, path } from "../api/http.js";
import { navigate } from "../router.js";
import { button, copyButton, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { startCampaignLevel } from "./starting.js";

async function nextLevel({ campaign_level: played }, side) {
  const { results } = await get(path`/campaign?side=${side}`);
  const next = results.find((level) => level.campaign_level === played + 1 && level.unlocked);
  await (next
    ? startCampaignLevel(next.campaign_level, side)
    : navigate(path`/campaign?side=${side}`));
}

/** Each action is `[element, shown(game, mine), enabled(game, mine)]`. */
function actionsOf(live, askForHint) {
  const { id, kind, campaign_level: level } = live.game;
  const playing = (game, mine) => game.status === "active" && mine.length > 0;
  const played = (game, mine) => game.status !== "active" && mine.length > 0;
  const won = (game, mine) => mine.includes(game.result?.winner);
  const humanSide = () => (live.game.players.goat.type === "ai" ? "tiger" : "goat");
  const command = (name) => () => live.command(name);
  const confirmed = (name, question, consequence, label) => () =>
    askInDialog(question, h("p", consequence), label, command(name), ".danger");
  const resign = confirmed(
    "resign",
    "Resign this game?",
    kind === "local" ? "The side to move loses." : "Your opponent wins.",
    "Resign",
  );
  const draw =
    kind === "local"
      ? confirmed("draw", "Agree to a draw?", "The game ends here.", "Agree")
      : command("draw");
  const canAbort = (game) => kind === "online" && Boolean(game.abort_at);

  return [
    [
      button([icon("bulb"), "Hint"], askForHint),
      (game, mine) => playing(game, mine) && kind !== "online",
      (game, mine) => mine.includes(game.turn),
    ],
    [
      button([icon("undo"), "Take back"], command("takeback")),
      (game, mine) => playing(game, mine) && !game.rated,
      (game, mine) => game.ply > 0 && !mine.includes(game.offers.takeback),
    ],
    [
      button([icon("equal"), "Draw"], draw),
      (game, mine) => playing(game, mine) && kind !== "ai",
      (game, mine) => !mine.includes(game.offers.draw),
    ],
    [
      button([icon("cross"), "Abort"], command("abort")),
      (game, mine) => playing(game, mine) && canAbort(game),
    ],
    [
      button([icon("flag"), "Resign"], resign),
      (game, mine) => playing(game, mine) && !canAbort(game),
    ],
    [
      button([icon("mountain"), "Next level"], () => nextLevel(live.game, humanSide()), ".primary"),
      (game, mine) => level && won(game, mine),
    ],
    [
      button(
        [icon("again"), "Try again"],
        () => startCampaignLevel(level, humanSide()),
        ".primary",
      ),
      (game, mine) => level && played(game, mine) && !won(game, mine),
    ],
    [
      button([icon("again"), "Rematch"], command("rematch"), ".primary"),
      (game, mine) => !level && played(game, mine) && !game.rematch_id,
      (game, mine) => !mine.includes(game.offers.rematch),
    ],
    [
      button([icon("next"), "Next game"], () => navigate(path`/games/${live.game.rematch_id}`)),
      (game) => game.rematch_id,
    ],
    [
      linkButton([icon("chart"), "Review"], path`/games/${id}/replay?review=1`),
      (game) => game.status !== "active" && game.ply > 0,
    ],
    [
      copyButton("Share", () => location.href),
      (game, mine) => !game.private && !playing(game, mine),
    ],
  ];
}

export class Actions {
  #actions;

  constructor(live, askForHint) {
    this.#actions = actionsOf(live, askForHint);
    this.element = h(
      ".actions",
      this.#actions.map(([element]) => element),
    );
  }

  show(game, mine) {
    for (const [element, shown, enabled] of this.#actions) {
      element.hidden = !shown(game, mine);
      if (enabled) element.disabled = !enabled(game, mine);
    }
  }
}
