import { get, path, remove, whenDone } from "../api/http.js";
import { act } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { t } from "../i18n.js";
import { houseBots } from "../online/house.js";
import { navigate } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { cardPage } from "../ui/layout.js";
import { report } from "../ui/toasts.js";
import { termsText } from "../ui/words.js";

export async function seekPage({ params, signal }) {
  const address = path`/seeks/${params.id}`;
  const [seek, bots, { ratings }] = await Promise.all([
    get(address, signal),
    houseBots(signal),
    get("/me", signal),
  ]);
  if (seek.game_id) return openGame(seek.game_id, { replace: true });

  async function cancel(instead = () => navigate("/online", { replace: true })) {
    try {
      await remove(address);
      await instead();
    } catch (error) {
      if (!error.game_id) throw error;
      await openGame(error.game_id, { replace: true });
    }
  }

  // The same terms name the same seek, whose answer this page is waiting for.
  const { ruleset, clock, rated, side, position } = seek;
  const terms = { ruleset, clock, rated, side, position, private: seek.private };
  const takeBot = () => act("/seeks", { ...terms, house_after_seconds: 0 });

  // A newcomer's rating is only the middle of the scale, and the bot nearest to it beats most.
  async function challengeWeakestBot() {
    const { game_id } = await act("/challenges", { ...terms, username: bots[0].username });
    await openGame(game_id, { replace: true });
  }

  function botButton() {
    if (!bots[0]?.ratings[ruleset]) return null;
    return ratings[ruleset]?.games
      ? button(t("Play a bot of my strength"), takeBot, ".primary")
      : button(t("Play an easy bot"), () => cancel(challengeWeakestBot), ".primary");
  }

  const state = h(
    ".stack",
    { "aria-live": "polite" },
    h("p.notice.working", t("Looking for an opponent…")),
    botButton(),
    button(t("Cancel"), cancel),
  );
  whenDone(address, signal, "waiting")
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
