import { get, nextPage } from "../api/http.js";
import { oneAtATime } from "../api/time.js";
import { t } from "../i18n.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";

/** The top of a list of the API. `refresh` reads it again, as far as the user has opened it. */
export function liveList({ address, signal, draw }) {
  const holder = h("div");
  let [pages, shown] = [1, null];
  const refresh = oneAtATime(async () => {
    const rows = [];
    let next = address;
    for (let page = 0; next && page < pages; page++) {
      const list = await get(next, signal);
      rows.push(...list.results);
      next = nextPage(list);
    }
    more.hidden = !next;
    // Drawing anew would take the keyboard's focus away.
    if (JSON.stringify(rows) !== shown) fill(holder, draw(rows));
    shown = JSON.stringify(rows);
  });
  const more = button(t("Show more"), () => {
    pages++;
    return refresh();
  });
  more.hidden = true;
  return { element: h(".stack", holder, more), refresh };
}
