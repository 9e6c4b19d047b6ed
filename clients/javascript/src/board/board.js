// A board whose pieces move. It shows what it is given, and decides nothing.

import { fill, setAttributes, svg } from "./dom.js";
import {
  boardCanvas,
  circle,
  drawArrow,
  drawCoordinates,
  drawGround,
  drawPiece,
  placePiece,
} from "./drawing.js";
import { Geometry } from "./geometry.js";
import { t, tp } from "./i18n.js";
import { readMove } from "./notation.js";

const occupantText = (side) =>
  ({ goat: tp("point", "goat"), tiger: tp("point", "tiger") })[side] ?? tp("point", "empty");

export class Board {
  #pieces = new Map();
  #under = svg("g");
  #pieceLayer = svg("g");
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
      svg("g", { "aria-hidden": true }, this.#under, this.#pieceLayer),
      drawCoordinates(geometry),
      this.#over,
      [...this.points.values()],
    );
  }

  #drawPoint(point, playable) {
    const element = circle(".point", point, this.geometry.radius + 6);
    setAttributes(element, { "data-point": point.name, role: playable ? "button" : "img" });
    return element;
  }

  pieceAt(name) {
    return this.#pieces.get(name);
  }

  /** Moves the pieces to match. Returns the points that gained and lost one other than by sliding. */
  arrange(occupants) {
    const sideAt = (name) => this.#pieces.get(name)?.dataset.side;
    const left = [...this.#pieces.keys()].filter((name) => sideAt(name) !== occupants[name]);
    const came = Object.keys(occupants).filter((name) => sideAt(name) !== occupants[name]);
    const spare = new Map(left.map((name) => [name, this.#pieces.get(name)]));
    for (const name of left) this.#pieces.delete(name);
    const added = came.filter((name) => {
      const [side, point] = [occupants[name], this.geometry.at(name)];
      const origin = left.find((each) => spare.get(each)?.dataset.side === side);
      const piece = origin
        ? placePiece(spare.get(origin), point)
        : drawPiece(side, point, this.geometry.radius);
      spare.delete(origin);
      this.#pieces.set(name, piece);
      if (!origin) this.#pieceLayer.append(piece);
      return !origin;
    });
    for (const piece of spare.values()) piece.remove();
    return { added, removed: [...spare.keys()] };
  }

  /**
   * `targets` are moves, as `readMove` gives them. `verdict` marks the last move. `unconfirmed`
   * are the points of pieces that the server has yet to accept.
   */
  mark(marks) {
    const { lastMove, selected, arrow, verdict } = marks;
    const { trapped = [], targets = [], movable = [], unconfirmed = [] } = marks;
    const { radius } = this.geometry;
    const ring = (classes, name, scale) => circle(classes, this.geometry.at(name), radius * scale);
    const last = lastMove ? readMove(lastMove) : {};
    fill(
      this.#under,
      last.from && ring(".last-move.origin", last.from, 0.55),
      last.to && ring(".last-move", last.to, 1.14),
      selected && ring(".selected", selected, 1.2),
      targets.map(({ from, to, kills }) =>
        kills ? ring(".target.kills", to, 0.62) : ring(".target", to, from ? 0.42 : 0.3),
      ),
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
      verdict && this.#badge(`.verdict.${verdict.name}`, last.to, svg("text", verdict.sign)),
    );
    for (const [name, element] of this.points) {
      const target = targets.find(({ to }) => to === name);
      const piece = this.#pieces.get(name);
      const facts = [
        name,
        occupantText(piece?.dataset.side),
        trapped.includes(name) && tp("point", "trapped"),
        name === selected && tp("point", "selected"),
        target && (target.kills ? tp("point", "legal kill") : tp("point", "legal move")),
        name === last.to && tp("point", "last move"),
      ];
      element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
      element.classList.toggle("movable", movable.includes(name));
      element.classList.toggle("reachable", Boolean(target));
      piece?.classList.toggle("stuck", trapped.includes(name));
      piece?.classList.toggle("unconfirmed", unconfirmed.includes(name));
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
