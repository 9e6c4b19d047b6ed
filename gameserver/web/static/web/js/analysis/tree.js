// The moves that have been tried. A node's first child goes on with its line; the others branch off.

export class Node {
  children = [];

  constructor(position, move = null, parent = null) {
    Object.assign(this, { position, move, parent, ply: parent ? parent.ply + 1 : 0 });
  }

  /** The child for this move, which is added unless it has been tried before. */
  after({ move, position }) {
    const known = this.children.find((child) => child.move === move);
    if (!known) this.children.push(new Node(position, move, this));
    return known ?? this.children.at(-1);
  }

  /** Takes it away, with all that follows it. */
  remove() {
    this.parent.children = this.parent.children.filter((child) => child !== this);
  }

  /** The nodes from the start, through this one, to the end of its line. */
  get line() {
    const nodes = [this];
    while (nodes[0].parent) nodes.unshift(nodes[0].parent);
    while (nodes.at(-1).children.length) nodes.push(nodes.at(-1).children[0]);
    return nodes;
  }
}
