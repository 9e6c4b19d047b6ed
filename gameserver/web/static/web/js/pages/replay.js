import { moveText, readPosition } from "baghbakri-client/board/notation.js";
import { Stage } from "baghbakri-client/board/stage.js";
import { loadRuleset } from "../api/catalogue.js";
import { get, getAll, path } from "../api/http.js";
import { campaignOf, gameTitle, Heading, levelName } from "../game/heading.js";
import { sidesOf } from "../game/live.js";
import { Plates } from "../game/plates.js";
import { Scoresheet } from "../game/scoresheet.js";
import { t } from "../i18n.js";
import { lessonLink } from "../puzzles/lesson-link.js";
import { showCaption } from "../replay/caption.js";
import { ReviewPanel } from "../replay/review.js";
import { Stepper } from "../replay/stepper.js";
import { allowsHelp, replayTools } from "../replay/tools.js";
import { verdictOf, verdictSign } from "../replay/verdicts.js";
import { amendAddress } from "../router.js";
import { h } from "../ui/dom.js";
import { factsText } from "../ui/words.js";

const notesOf = (game, signal) =>
  game.kind === "imported" ? get(path`/imports/${game.id}`, signal) : { comments: [], mine: false };

export async function replayPage({ params, query, signal }) {
  const address = path`/games/${params.id}`;
  const [game, moves] = await Promise.all([
    get(address, signal),
    getAll(`${address}/moves`, signal),
  ]);
  const [ruleset, campaign, notes] = await Promise.all([
    loadRuleset(game.ruleset),
    campaignOf(game, signal),
    notesOf(game, signal),
  ]);
  const comments = new Map(notes.comments.map(({ ply, text }) => [ply, text]));
  const plates = new Plates(levelName(game, campaign));
  const stage = new Stage(ruleset, plates.elements);
  const caption = h(".status.caption", { role: "status" });
  const scoresheet = new Scoresheet();
  const stepper = new Stepper({ last: moves.length, onStep: show, signal });
  const goTo = (ply) => stepper.goTo(ply);
  const panel = new ReviewPanel({ gameId: game.id, goTo, onReview, signal });
  const positionAt = (ply) => readPosition(moves[ply - 1]?.position ?? game.start_position);
  const cameForReview = query.has("review") && !query.has("ply");
  let [reviewedMoves, decidingPly] = [[], null];

  function show(ply) {
    const [move, reviewed, position] = [moves[ply - 1], reviewedMoves[ply - 1], positionAt(ply)];
    const verdict = verdictOf(reviewed);
    const isLast = ply === game.ply;
    stage.show(position);
    stage.board.mark({
      lastMove: move?.move,
      trapped: move?.trapped_tigers ?? [],
      arrow: verdict && reviewed.best_move,
      verdict,
    });
    plates.show(game, sidesOf(game), !isLast && position.turn);
    plates.showClocks(move?.clock);
    showCaption(caption, { game, move, reviewed, comment: comments.get(ply) });
    scoresheet.point(ply);
    panel.point(ply);
    query.set("ply", ply);
    amendAddress(`${address}/replay?${query}`);
  }

  function listMoves() {
    const entry = ({ ply, move }) => {
      const sign = verdictSign(reviewedMoves[ply - 1]);
      const classes = comments.has(ply) ? ".commented" : "";
      return h(
        `button${classes}`,
        { tabindex: -1, onclick: () => goTo(ply) },
        moveText(move),
        sign,
      );
    };
    scoresheet.show(moves.map(entry));
  }

  function onReview(review) {
    [reviewedMoves, decidingPly] = [review.moves, review.deciding_ply];
    query.set("review", 1);
    panel.element.prepend(lessonLink(game, review) || "");
    listMoves();
    // On a phone the review is below the screen, and the start would show nothing of it.
    if (cameForReview && decidingPly && stepper.ply === 0) goTo(decidingPly);
    else show(stepper.ply);
  }

  listMoves();
  goTo(Number.parseInt(query.get("ply"), 10) || 0);
  const reviewable = moves.length > 0 && allowsHelp(game);
  if (query.has("review") && reviewable) panel.load();
  const tools = replayTools({ game, moves, isMyImport: notes.mine }, () => {
    const { ply } = stepper;
    const isFault = ply === decidingPly || Boolean(verdictOf(reviewedMoves[ply - 1]));
    return { ply, turn: positionAt(ply).turn, move: moves[ply - 1], isFault };
  });
  return {
    title: factsText(t("Replay"), gameTitle(game)),
    content: h(
      ".table.replay",
      h(".screen", stage.element, h(".dock", caption, stepper.element)),
      h(
        ".panel",
        new Heading(game, campaign, t("Replay")).element,
        reviewable && panel.element,
        scoresheet.element,
        tools,
      ),
    ),
  };
}
