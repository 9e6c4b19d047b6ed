// Where a ruleset's points lie in the drawing, which is SIZE units square.

export const SIZE = 1000;
const RIM = 32;
const LARGEST_PIECE = 74;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Geometry {
  constructor(ruleset) {
    const { points } = ruleset;
    const gaps = points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b)));
    // The two closest pieces may just touch, and the outermost must keep clear of the rim.
    const share = Math.min(...gaps) * 0.53;
    this.radius = Math.min(LARGEST_PIECE, (share * (SIZE - 2 * RIM)) / (1 + 2 * share));
    const margin = RIM + this.radius;
    const place = (along) => margin + along * (SIZE - 2 * margin);
    this.points = points.map(({ name, x, y }) => ({ name, x: place(x), y: place(y) }));
  }

  at(name) {
    return this.points.find((point) => point.name === name);
  }

  /** The point that a finger at this spot means, if any. */
  near(spot) {
    const nearest = least(this.points, (point) => distance(point, spot));
    return distance(nearest, spot) <= LARGEST_PIECE * 1.35 ? nearest.name : null;
  }

  /** The next point in a direction such as [1, 0], preferring those straight ahead. */
  towards(name, [dx, dy]) {
    const origin = this.at(name);
    const ahead = ({ x, y }) => (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = ({ x, y }) => Math.abs((x - origin.x) * dy - (y - origin.y) * dx);
    const candidates = this.points.filter((point) => ahead(point) > 1);
    const asideCost = dx ? 20 : 1;
    return least(candidates, (point) => ahead(point) + asideCost * aside(point))?.name ?? name;
  }
}

const least = (items, cost) => items.toSorted((a, b) => cost(a) - cost(b))[0];
