// A board on which points or lines are switched on and off, by touch or by keyboard.

import { circle, diagram } from "baghbakri-client/board/drawing.js";
import { Geometry } from "baghbakri-client/board/geometry.js";
import { fill, h, svg } from "../ui/dom.js";

/** The pieces at the start, in the rows of a position's notation. */
function startOf({ points, tigers, start_goats: goats }) {
  const piece = ({ name }) =>
    tigers.includes(name) ? "T" : goats[name] > 1 ? `(${goats[name]})` : goats[name] ? "G" : "1";
  const rows = Map.groupBy(points, ({ name }) => name.slice(1)).values();
  return `${Array.from(rows, (row) => row.map(piece).join("")).join("/")} g 0 0`;
}

export class Picker {
  element = h(".picker");
  #onChange;

  /** `onChange` gets the fields of the rules that a tap changes. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** `what` is "tigers" or "lines". */
  show(rules, what, label) {
    const geometry = new Geometry(rules);
    const switches =
      what === "tigers" ? this.#points(rules, geometry) : this.#lines(rules, geometry);
    const board = diagram(rules, startOf(rules), { label });
    board.setAttribute("role", "group");
    board.append(...switches);
    const focused = [...this.element.querySelectorAll(".switch")].indexOf(document.activeElement);
    fill(this.element, board);
    switches[focused]?.focus({ preventScroll: true });
  }

  #points({ tigers, start_goats }, geometry) {
    const free = geometry.points.filter(({ name }) => !start_goats[name]);
    return free.map((point) => {
      const others = tigers.filter((name) => name !== point.name);
      const isOn = others.length < tigers.length;
      const change = { tigers: isOn ? others : [...tigers, point.name] };
      return this.#switch(circle("", point, geometry.radius), point.name, isOn, change);
    });
  }

  #lines({ lines }, geometry) {
    return lines.map((line, index) => {
      const places = line.points.map((name) => geometry.at(name));
      const shape = svg("polyline", { points: places.map(({ x, y }) => `${x},${y}`).join(" ") });
      const change = { lines: lines.with(index, { ...line, purple: !line.purple }) };
      return this.#switch(shape, line.points.join(" "), line.purple, change);
    });
  }

  #switch(shape, name, isOn, change) {
    const onclick = () => this.#onChange(change);
    function onkeydown(event) {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      onclick();
    }
    const aria = { role: "checkbox", "aria-label": name, "aria-checked": isOn };
    return svg("g.switch", { ...aria, tabindex: 0, onclick, onkeydown }, shape);
  }
}
