import { get, path, remove, settled } from "../api/http.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { cardPage } from "../ui/layout.js";
import { report } from "../ui/toasts.js";
import { termsText } from "../ui/words.js";

export async function seekPage({ params, signal }) {
  const address = path`/seeks/${params.id}`;
  const seek = await get(address, signal);
  if (seek.game_id) return openGame(seek.game_id, { replace: true });

  async function cancel() {
    try {
      await remove(address);
      await navigate("/online", { replace: true });
    } catch (error) {
      if (!error.game_id) throw error;
      await openGame(error.game_id, { replace: true });
    }
  }

  const state = h(
    ".stack",
    { "aria-live": "polite" },
    h("p.notice.working", t("Looking for an opponent…")),
    button(t("Cancel"), cancel),
  );
  settled(address, signal, "waiting")
    .then(({ game_id }) => {
      if (game_id) openGame(game_id, { replace: true });
      else
        fill(
          state,
          h("p", t("This search has ended.")),
          linkButton(t("Try again"), "/online", ".primary"),
        );
    })
    .catch(report);
  return cardPage(t("Quick game"), h("p.muted", termsText(seek)), state);
}
