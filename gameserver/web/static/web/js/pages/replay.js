import { rulesetOf } from "../api/catalogue.js";
import { get, getAll, path } from "../api/http.js";
import { readPosition } from "../board/notation.js";
import { Stage } from "../board/stage.js";
import { gameHeading } from "../game/heading.js";
import { sidesOf } from "../game/live.js";
import { Plates } from "../game/plates.js";
import { Scoresheet } from "../game/scoresheet.js";
import { showCaption } from "../replay/caption.js";
import { ReviewPanel } from "../replay/review.js";
import { Stepper } from "../replay/stepper.js";
import { replayTools } from "../replay/tools.js";
import { verdictOf } from "../replay/verdicts.js";
import { amendAddress } from "../router.js";
import { h } from "../ui/dom.js";
import { playerText } from "../ui/words.js";

export async function replayPage({ params, query, signal }) {
  const address = path`/games/${params.id}`;
  const [game, moves] = await Promise.all([
    get(address, signal),
    getAll(`${address}/moves`, signal),
  ]);
  const plates = new Plates();
  const stage = new Stage(rulesetOf(game.ruleset), plates.elements);
  const caption = h(".status.caption", { role: "status" });
  const scoresheet = new Scoresheet();
  const stepper = new Stepper({ last: moves.length, onStep: show, signal });
  const goTo = (ply) => stepper.goTo(ply);
  const panel = new ReviewPanel({ gameId: game.id, goTo, onReview, signal });
  const positionAt = (ply) => readPosition(moves[ply - 1]?.position ?? game.start_position);
  let reviewedMoves = [];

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
    showCaption(caption, { game, move, reviewed });
    scoresheet.point(ply);
    panel.point(ply);
    query.set("ply", ply);
    amendAddress(`${address}/replay?${query}`);
  }

  function listMoves() {
    const entry = ({ ply, move }) => {
      const verdict = verdictOf(reviewedMoves[ply - 1]);
      const sign =
        verdict &&
        h(`span.sign.${verdict.name}`, { role: "img", "aria-label": verdict.label }, verdict.sign);
      return h("button", { tabindex: -1, onclick: () => goTo(ply) }, move, sign);
    };
    scoresheet.show(moves.map(entry));
  }

  function onReview(review) {
    reviewedMoves = review.moves;
    query.set("review", 1);
    listMoves();
    show(stepper.ply);
  }

  listMoves();
  goTo(Number.parseInt(query.get("ply"), 10) || 0);
  if (query.has("review") && moves.length) panel.load();
  const tools = replayTools(game, () => ({ ply: stepper.ply, turn: positionAt(stepper.ply).turn }));
  return {
    title: `Replay: ${playerText(game.players.goat)} v ${playerText(game.players.tiger)}`,
    content: h(
      ".table",
      gameHeading(game, "Replay"),
      stage.element,
      stepper.element,
      caption,
      h(".panel", moves.length > 0 && panel.element, scoresheet.element, tools),
    ),
  };
}
