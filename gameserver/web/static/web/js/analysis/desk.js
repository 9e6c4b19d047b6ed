// The analysis board. It knows no rules: a position's analysis lists its moves, and where they lead.

import { Hand } from "baghbakri-client/board/hand.js";
import { watchKeyboard } from "baghbakri-client/board/keyboard.js";
import { readPosition } from "baghbakri-client/board/notation.js";
import { watchPointer } from "baghbakri-client/board/pointer.js";
import { get, Problem } from "../api/http.js";
import { oneAtATime } from "../api/time.js";
import { t } from "../i18n.js";
import { Stepper } from "../replay/stepper.js";
import { amendAddress, showPage } from "../router.js";
import { button } from "../ui/buttons.js";
import { figure, fill, h, icon, setText, svg } from "../ui/dom.js";
import { outcomeText, reasonText } from "../ui/words.js";
import { analysisAddress, queryOf } from "./address.js";
import { MoveLists } from "./lists.js";
import { BareStage, rulesetMenu } from "./stage.js";
import { analysisTools } from "./tools.js";
import { drawValues, valueText } from "./values.js";
import { Variations } from "./variations.js";

const KEY = t("+ wins, = draws, − loses. The number counts the moves to the end.");

function statusTexts(analysis) {
  if (!analysis) return [t("Thinking…"), ""];
  const { result, exact, moves, position } = analysis;
  if (result) return [outcomeText(analysis), reasonText({ result, ...readPosition(position) })];
  if (moves[0].outcome) return [valueText(moves[0]), KEY];
  return [
    t("No forced win found"),
    !exact && t("These rules are not solved here. The ring marks the AI's choice."),
  ];
}

export class Desk {
  #analyses = new Map();
  #values = svg("g.values", { "aria-hidden": true });
  #verdict = h("div");
  #refusal = h("span.refusal");
  #side = h("span.side");
  #variations = new Variations((node) => this.#goTo(node));
  #fetchAnalysis = oneAtATime(() => this.#attempt(() => this.#analyse(this.#node.position)));
  #ruleset;
  #signal;
  #stage;
  #hand;
  #abandonDrag;
  #stepper;
  #lists;
  #removal;
  #node;
  #line;
  #how;

  /** It opens at `node`, of a tree that it goes on to change. */
  constructor(ruleset, node, signal) {
    this.#ruleset = ruleset;
    this.#signal = signal;
    this.#stage = new BareStage(ruleset);
    this.#stage.board.points.values().next().value.before(this.#values);
    this.#hand = new Hand({
      game: () => ({
        ...this.#position,
        legal_moves: this.#analysis?.moves.map(({ move }) => move) ?? this.#placements,
      }),
      obstacle: () => this.#analysis?.result && t("The game is over."),
      play: (move, how) => this.#play(move, how),
      explain: (text) => setText(this.#refusal, text),
      redraw: () => {
        this.#drawBoard();
        this.#fetchAnalysis(); // Again, if it was refused.
      },
    });
    this.#abandonDrag = watchPointer(this.#stage, this.#hand, signal);
    watchKeyboard(this.#stage, this.#hand);
    this.#stepper = new Stepper({ last: 0, onStep: (ply) => this.#show(this.#line[ply]), signal });
    this.#lists = new MoveLists((move) => this.#play(move), signal);
    this.#removal = button([icon("cross"), t("Delete from here")], () => this.#remove());
    this.element = this.#arrange();
    this.#goTo(node);
  }

  get #analysis() {
    return this.#analyses.get(this.#node.position);
  }

  get #position() {
    return readPosition(this.#node.position);
  }

  /** Until the analysis comes, these tell the hand that a tap places a goat. */
  get #placements() {
    const { board, turn, goats_in_shed } = this.#position;
    if (turn !== "goat" || !goats_in_shed) return [];
    return [...this.#stage.board.points.keys()].filter((point) => !board[point]);
  }

  get #start() {
    return { ruleset: this.#ruleset.id, position: this.#node.position };
  }

  #arrange() {
    const status = h(
      ".status",
      { role: "status" },
      this.#side,
      h(".words", this.#verdict, this.#refusal),
    );
    return h(
      ".table.analysis",
      h(".screen", this.#stage.element, h(".dock", this.#stepper.element, status)),
      h(
        ".panel",
        h("h1.heading", t("Analysis board")),
        this.#variations.element,
        this.#lists.element,
        analysisTools(() => this.#start, this.#removal),
        rulesetMenu(this.#ruleset, analysisAddress),
      ),
    );
  }

  #goTo(node) {
    this.#line = node.line;
    this.#stepper.last = this.#line.length - 1;
    this.#stepper.goTo(node.ply);
  }

  /** If no analysis lists the move, the server says where it leads or what rule it breaks. */
  #play(move, how) {
    const [from, known] = [this.#node, this.#analysis?.moves.find((each) => each.move === move)];
    const follow = (step) => {
      this.#how = how;
      this.#goTo(from.after(step));
    };
    if (known) return follow(known);
    this.#drawBoard();
    const asked = queryOf({ ...this.#start, moves: move });
    return this.#attempt(async () => {
      const { moves } = await get(`/positions/line?${asked}`, this.#signal);
      if (from === this.#node) follow(moves[0]);
    });
  }

  #remove() {
    this.#node.remove();
    this.#goTo(this.#node.parent);
  }

  #show(node) {
    this.#node = node;
    // Stepping back past a branch returns to the line that it left.
    this.#line = node.line;
    this.#stepper.last = this.#line.length - 1;
    this.#hand.forget();
    this.#abandonDrag();
    this.#stage.show(this.#position, this.#how);
    this.#how = undefined;
    this.#variations.show(this.#line[0], node);
    this.#removal.disabled = !node.parent;
    this.#draw();
    this.#keepAddress();
    this.#fetchAnalysis();
  }

  async #analyse(position) {
    if (this.#analyses.has(position)) return;
    const asked = queryOf({ ruleset: this.#ruleset.id, position });
    this.#analyses.set(position, await get(`/positions/analysis?${asked}`, this.#signal));
    if (position === this.#node.position) this.#draw();
  }

  async #attempt(job) {
    try {
      await job();
    } catch (error) {
      if (this.#signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      if (error.code === "in_rated_game") showPage();
      else setText(this.#refusal, error.message);
    }
  }

  #draw() {
    const [verdict, advice] = statusTexts(this.#analysis);
    fill(this.#side, figure(this.#position.turn));
    fill(this.#verdict, h("strong", verdict), h("span.advice", advice));
    setText(this.#refusal, "");
    this.#lists.show(this.#analysis);
    this.#drawBoard();
  }

  #drawBoard() {
    const [{ board, shed }, { marks, placing }] = [this.#stage, this.#hand];
    const analysis = this.#analysis;
    shed.classList.toggle("ready", placing);
    board.mark({ ...marks, lastMove: this.#node.move, trapped: analysis?.trapped_tigers });
    fill(this.#values, analysis && drawValues(analysis, board.geometry, marks.selected));
  }

  #keepAddress() {
    const [{ position }, ...rest] = this.#line;
    amendAddress(
      analysisAddress({
        ruleset: this.#ruleset.id,
        position: position !== this.#ruleset.start_position && position,
        ply: this.#node.ply < rest.length && String(this.#node.ply),
        moves: rest.map(({ move }) => move),
      }),
    );
  }
}
