// What can be done with a replay: analyse a ply or play on from it, link to it, download it.

import { analysisAddress } from "../analysis/address.js";
import { rulesetOf } from "../api/catalogue.js";
import { patch, path, remove } from "../api/http.js";
import { act } from "../api/session.js";
import { shareButton } from "../game/actions.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { navigate, showPage } from "../router.js";
import { button, downloadButton } from "../ui/buttons.js";
import { askInDialog, openDialog } from "../ui/dialogs.js";
import { h, icon } from "../ui/dom.js";
import { checkbox } from "../ui/forms.js";
import { aiLevelField, sideField, termsFrom } from "../ui/terms.js";

// Positions in which the rules leave nobody a move.
const FINAL = ["goats_killed", "tigers_trapped", "goats_trapped"];
// An address holds the line, and must stay short enough for any proxy.
const PLIES_AROUND = 300;

/** Nobody gets the AI's help with a game that two people are playing. */
export const allowsHelp = (game) => game.kind !== "online" || game.status !== "active";

/** At a fault the user wants to find the better move, so play starts before it, on that side. */
function askToPlayOn(game, { ply, turn, move, isFault }) {
  const isFinal = move && ply === game.ply && FINAL.includes(game.result?.reason);
  const undo = (isFault || isFinal) && checkbox(t("Take back %(move)s first", move), "undo", true);
  const sides = sideField(undo ? move.side : turn);
  if (isFinal) undo.control.disabled = true;
  if (undo) {
    undo.addEventListener("change", ({ target }) => {
      sides.querySelector(`[value=${target.checked ? move.side : turn}]`).checked = true;
    });
  }
  const start = async ({ undo: _undo, ...values }) => {
    const terms = { ...termsFrom(values), ply: undo?.control?.checked ? ply - 1 : ply };
    await openGame((await act(path`/games/${game.id}/play-on`, terms)).id);
  };
  const fields = [undo, sides, aiLevelField(3)];
  askInDialog(t("Play on from here"), fields, t("Play against the AI"), start);
}

function analyse(game, moves, { ply }) {
  const from = Math.max(0, ply - PLIES_AROUND);
  return navigate(
    analysisAddress({
      ruleset: game.ruleset,
      position: moves[from - 1]?.position ?? game.start_position,
      ply: String(ply - from),
      moves: moves.slice(from, ply + PLIES_AROUND).map(({ move }) => move),
    }),
  );
}

function privacyButton({ id, private: isPrivate }) {
  const change = async () => {
    await patch(path`/imports/${id}`, { private: !isPrivate });
    await showPage();
  };
  if (!isPrivate) return button([icon("lock"), t("Make private")], change);
  const warning = () => h("p", t("Anyone can then see this game, with its names and comments."));
  const label = t("Make public");
  return button([icon("globe"), label], () => askInDialog(label, warning(), label, change));
}

function offerDownloads({ id, ruleset, start_position: start }, { ply }) {
  const record = (name, format, suffix) =>
    downloadButton(
      t("Game record (%(name)s)", { name }),
      path`/games/${id}/export?format=${format}`,
      `${id}.${suffix}`,
    );
  openDialog(
    t("Download"),
    record("PGN", "pgn", "pgn"),
    // These two formats describe no other ruleset, and the first no other start.
    ruleset === "bagh-chal" && [
      start === rulesetOf(ruleset).start_position && record("baghchal", "baghchal", "baghchal.txt"),
      record("OBX", "obx", "obx.txt"),
    ],
    downloadButton(
      t("This position (PNG)"),
      path`/games/${id}/picture.png?ply=${ply}`,
      `${id}-${ply}.png`,
    ),
    downloadButton(t("Whole game (GIF)"), path`/games/${id}/picture.gif`, `${id}.gif`),
  );
}

function askToDelete({ id }) {
  const forget = async () => {
    await remove(path`/imports/${id}`);
    await navigate("/history", { replace: true });
  };
  askInDialog(
    t("Delete this import?"),
    h("p", t("It goes from your games for good.")),
    t("Delete"),
    forget,
    ".danger",
  );
}

/** `shown()` gives what is on the board: `{ply, turn, move, isFault}`. */
export function replayTools({ game, moves, isMyImport }, shown) {
  return h(
    ".actions",
    allowsHelp(game) && button([icon("chart"), t("Analyse")], () => analyse(game, moves, shown())),
    allowsHelp(game) && button([icon("play"), t("Play on")], () => askToPlayOn(game, shown())),
    shareButton(game),
    button([icon("download"), t("Download")], () => offerDownloads(game, shown())),
    isMyImport && privacyButton(game),
    isMyImport && button([icon("cross"), t("Delete")], () => askToDelete(game)),
  );
}
