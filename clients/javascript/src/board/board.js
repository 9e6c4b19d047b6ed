// A board whose pieces move. It shows what it is given, and decides nothing.

import { fill, setAttributes, svg } from "./dom.js";
import {
  boardCanvas,
  circle,
  drawArrow,
  drawCoordinates,
  drawGround,
  drawPiece,
  drawStackCounts,
  placePiece,
} from "./drawing.js";
import { Geometry } from "./geometry.js";
import { t, tn, tp } from "./i18n.js";
import { readMove } from "./notation.js";

function occupantText(pieces) {
  if (pieces.length > 1) return tn("%(count)s goat", "%(count)s goats", pieces.length);
  if (!pieces.length) return tp("point", "empty");
  return pieces[0].dataset.side === "goat" ? tp("point", "goat") : tp("point", "tiger");
}

export class Board {
  #under = svg("g");
  #pieceLayer = svg("g");
  #counts = svg("g");
  #over = svg("g", { "aria-hidden": true });

  constructor(ruleset, { playable }) {
    const geometry = new Geometry(ruleset);
    this.geometry = geometry;
    this.points = new Map(
      geometry.points.map((point) => [point.name, this.#drawPoint(point, playable)]),
    );
    const purple = ruleset.lines.filter((line) => line.purple).map((line) => line.points.join(" "));
    const label = purple.length
      ? t("Board, with purple lines through %(points)s", { points: purple.join("; ") })
      : t("Board");
    this.element = boardCanvas(
      { role: "group", "aria-label": label },
      drawGround(ruleset, geometry),
      svg("g", { "aria-hidden": true }, this.#under, this.#pieceLayer, this.#counts),
      drawCoordinates(geometry),
      this.#over,
      [...this.points.values()],
    );
  }

  get #pieces() {
    return [...this.#pieceLayer.children];
  }

  #drawPoint(point, playable) {
    const element = circle(".point", point, this.geometry.radius + 6);
    setAttributes(element, { "data-point": point.name, role: playable ? "button" : "img" });
    return element;
  }

  #piecesAt(name) {
    return this.#pieces.filter((piece) => piece.dataset.at === name);
  }

  /** The top one, of a stack. */
  pieceAt(name) {
    return this.#piecesAt(name).at(-1);
  }

  /** Moves the pieces to match. Returns the points that gained and lost one other than by sliding. */
  arrange(occupants, stacks = {}) {
    const spare = [...this.#pieces];
    const take = (fits) => {
      const index = spare.findIndex(({ dataset }) => fits(dataset));
      return index < 0 ? null : spare.splice(index, 1)[0];
    };
    const wanted = Object.keys(occupants).flatMap((name) => Array(stacks[name] ?? 1).fill(name));
    const came = wanted.filter(
      (name) => !take(({ at, side }) => at === name && side === occupants[name]),
    );
    const added = came.filter((name) => {
      const point = this.geometry.at(name);
      const slid = take(({ side }) => side === occupants[name]);
      if (slid) placePiece(slid, point);
      else this.#pieceLayer.append(drawPiece(occupants[name], point, this.geometry.radius));
      return !slid;
    });
    for (const piece of spare) piece.remove();
    fill(this.#counts, drawStackCounts(stacks, this.geometry));
    return { added, removed: spare.map(({ dataset }) => dataset.at) };
  }

  /**
   * `targets` are moves, as `readMove` gives them. `verdict` marks the last move. `unconfirmed`
   * are the points of pieces that the server has yet to accept. `mayStop` shows the stage's Stop.
   */
  mark(marks) {
    const { lastMove, selected, arrow, verdict, mayStop = false } = marks;
    const { trapped = [], targets = [], movable = [], unconfirmed = [] } = marks;
    const { radius } = this.geometry;
    const ring = (classes, name, scale) => circle(classes, this.geometry.at(name), radius * scale);
    const targetRing = ({ from, to, kills }) => {
      if (kills) return ring(".target.kills", to, 0.62);
      return this.pieceAt(to)
        ? ring(".target.joins", to, 1.2)
        : ring(".target", to, from ? 0.42 : 0.3);
    };
    this.element.classList.toggle("may-stop", mayStop);
    const last = lastMove ? readMove(lastMove) : {};
    fill(
      this.#under,
      last.from && ring(".last-move.origin", last.from, 0.55),
      last.to && ring(".last-move", last.to, 1.14),
      selected && ring(".selected", selected, 1.2),
      targets.map(targetRing),
    );
    fill(
      this.#over,
      trapped.map((name) =>
        this.#badge(
          ".trapped",
          name,
          svg("use", { href: "#icon-lock", x: -17, y: -18, width: 34, height: 34 }),
        ),
      ),
      arrow && drawArrow(arrow, this.geometry),
      verdict &&
        last.to &&
        this.#badge(`.verdict${verdict.classes}`, last.to, svg("text", verdict.sign)),
    );
    for (const [name, element] of this.points) {
      const target = targets.find(({ to }) => to === name);
      const pieces = this.#piecesAt(name);
      const facts = [
        name,
        occupantText(pieces),
        trapped.includes(name) && tp("point", "trapped"),
        name === selected && tp("point", "selected"),
        target && (target.kills ? tp("point", "legal kill") : tp("point", "legal move")),
        name === last.to && tp("point", "last move"),
      ];
      element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
      element.classList.toggle("movable", movable.includes(name));
      element.classList.toggle("reachable", Boolean(target));
      for (const piece of pieces) {
        piece.classList.toggle("stuck", trapped.includes(name));
        piece.classList.toggle("unconfirmed", unconfirmed.includes(name));
      }
    }
  }

  #badge(classes, name, content) {
    const { x, y } = this.geometry.at(name);
    const shift = this.geometry.radius * 0.72;
    return svg(
      `g${classes}`,
      { transform: `translate(${x + shift} ${y - shift})` },
      svg("circle", { r: 29 }),
      content,
    );
  }

  pointUnder({ clientX, clientY }) {
    const toDrawing = this.element.getScreenCTM().inverse();
    return this.geometry.near(new DOMPoint(clientX, clientY).matrixTransform(toDrawing));
  }

  /** A piece's width on the screen. */
  get pieceWidth() {
    return 2 * this.geometry.radius * (this.element.getScreenCTM()?.a ?? 0);
  }
}
