import { queryOf } from "../analysis/address.js";
import { Desk } from "../analysis/desk.js";
import { Node } from "../analysis/tree.js";
import { DEFAULT_RULESET, loadRuleset } from "../api/catalogue.js";
import { get } from "../api/http.js";
import { t } from "../i18n.js";
import { inbox } from "../inbox/tray.js";
import { showPage } from "../router.js";

export async function analysisPage({ query, signal }) {
  const { ruleset: id = DEFAULT_RULESET, position, moves, ply } = Object.fromEntries(query);
  const [ruleset, line] = await Promise.all([
    loadRuleset(id),
    get(`/positions/line?${queryOf({ ruleset: id, position, moves })}`, signal),
  ]);
  const nodes = [new Node(line.position)];
  for (const move of line.moves) nodes.push(nodes.at(-1).after(move));

  // The server closes the board during a rated game, and the values on show must go too.
  const closeIfRefused = () =>
    get("/positions/line", signal).catch(() => signal.aborted || showPage());
  inbox.addEventListener("game_started", closeIfRefused, { signal });
  const opened = nodes[Number.parseInt(ply, 10)] ?? nodes.at(-1);
  return { title: t("Analysis board"), content: new Desk(ruleset, opened, signal).element };
}
