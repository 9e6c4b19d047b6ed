// Where a position can be taken from the analysis board.

import { readPosition } from "baghbakri-client/board/notation.js";
import { startGame } from "../game/starting.js";
import { t, tp } from "../i18n.js";
import { askForChallenge } from "../online/challenges.js";
import { askForInvitation } from "../online/new-room.js";
import { navigate } from "../router.js";
import { button, copyButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { aiLevelField, sideField, termsFrom } from "../ui/terms.js";
import { editorAddress } from "./address.js";

function askToPlay(start) {
  const play = (values) => startGame({ opponent: "ai", ...termsFrom(values), ...start });
  const fields = [sideField(readPosition(start.position).turn), aiLevelField(3)];
  askInDialog(t("Play on from here"), fields, t("Play against the AI"), play);
}

/** `start()` gives the `{ruleset, position}` on the board. */
export const analysisTools = (start, ...more) =>
  h(
    ".actions",
    button([icon("play"), t("Play on")], () => askToPlay(start())),
    button([icon("person"), tp("verb", "Challenge")], () => askForChallenge({ start: start() })),
    button([icon("people"), t("Invite a friend")], () => askForInvitation({ start: start() })),
    button([icon("pencil"), t("Set up")], () => navigate(editorAddress(start()))),
    copyButton(t("Share"), () => location.href),
    more,
  );
