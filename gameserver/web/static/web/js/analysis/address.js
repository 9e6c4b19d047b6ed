// The addresses of the analysis board and its editor, which hold all that they show.

/** Without the values that are empty. Slashes and commas stay, so that a link can be read. */
export function queryOf(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return String(new URLSearchParams(given)).replace(/%2F|%2C/g, decodeURIComponent);
}

/** `{ruleset, position, moves, ply}`. `moves` lead on from `position`, and `ply` of them are made. */
export const analysisAddress = ({ moves = [], ...rest }) =>
  `/analysis?${queryOf({ ...rest, moves: moves.join(",") })}`;

export const editorAddress = (start) => `/analysis/editor?${queryOf(start)}`;
