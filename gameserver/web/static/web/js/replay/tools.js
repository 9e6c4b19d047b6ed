// What can be done with a replay: play on from a ply, link to it, download it.

import { path, remove } from "../api/http.js";
import { act } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { navigate } from "../router.js";
import { button, copyButton, downloadButton } from "../ui/buttons.js";
import { askInDialog, openDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { aiLevelField, sideField, termsFrom } from "../ui/terms.js";

function askToPlayOn(game, { ply, turn }) {
  askInDialog(
    "Play on from here",
    [sideField(turn), aiLevelField(3)],
    "Play against the AI",
    async (values) => {
      await openGame(
        (await act(path`/games/${game.id}/play-on`, { ...termsFrom(values), ply })).id,
      );
    },
  );
}

function offerDownloads({ id, ruleset }, { ply }) {
  const record = (label, format, suffix) =>
    downloadButton(label, path`/games/${id}/export?format=${format}`, `${id}.${suffix}`);
  openDialog(
    "Download",
    record("Game record (PGN)", "pgn", "pgn"),
    // These two formats describe no other ruleset.
    ruleset === "bagh-chal" && [
      record("baghchal record", "baghchal", "baghchal.txt"),
      record("OBX record", "obx", "obx.txt"),
    ],
    downloadButton(
      "This position (PNG)",
      path`/games/${id}/picture.png?ply=${ply}`,
      `${id}-${ply}.png`,
    ),
    downloadButton("Whole game (GIF)", path`/games/${id}/picture.gif`, `${id}.gif`),
  );
}

function askToDelete({ id }) {
  const forget = async () => {
    await remove(path`/imports/${id}`);
    await navigate("/history", { replace: true });
  };
  askInDialog(
    "Delete this import?",
    h("p", "It goes from your games for good."),
    "Delete",
    forget,
    ".danger",
  );
}

/** `shown()` gives the `{ply, turn}` on the board. */
export function replayTools(game, shown) {
  return h(
    ".actions",
    button([icon("play"), "Play on"], () => askToPlayOn(game, shown())),
    copyButton("Link", () => location.href),
    button([icon("download"), "Download"], () => offerDownloads(game, shown())),
    game.kind === "imported" && button([icon("cross"), "Delete"], () => askToDelete(game)),
  );
}
