import { watchKeyboard } from "baghbakri-client/board/keyboard.js";
import { SHED, watchPointer } from "baghbakri-client/board/pointer.js";
import { analysisAddress, editorAddress, queryOf } from "../analysis/address.js";
import { Setup } from "../analysis/setup.js";
import { BareStage, rulesetMenu } from "../analysis/stage.js";
import { DEFAULT_RULESET, loadRuleset } from "../api/catalogue.js";
import { get } from "../api/http.js";
import { oneAtATime } from "../api/time.js";
import { numberText, t } from "../i18n.js";
import { amendAddress, navigate } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { figure, h, icon, setText } from "../ui/dom.js";
import { choices, select, valuesOf } from "../ui/forms.js";
import { report } from "../ui/toasts.js";
import { SIDES, TEAM } from "../ui/words.js";

const sideOptions = () => SIDES.map((side) => [side, [figure(side), TEAM[side]]]);

/** What is wrong with a position that can be drawn, or else "". Anything worse is thrown. */
async function faultOf(start, signal) {
  try {
    await get(`/positions/line?${queryOf(start)}`, signal);
    return "";
  } catch (error) {
    if (error.code !== "impossible_position") throw error;
    return error.message;
  }
}

function killsField({ kills_to_win: most }, killed) {
  const counts = Array.from({ length: Math.max(most, killed) + 1 }, (_, count) => count);
  const options = counts.map((count) => [count, numberText(count)]);
  return select(t("Goats killed"), "killed", options, killed);
}

export async function editorPage({ query, signal }) {
  const ruleset = await loadRuleset(query.get("ruleset") ?? DEFAULT_RULESET);
  const given = { ruleset: ruleset.id, position: query.get("position") || ruleset.start_position };
  await faultOf(given, signal);
  const [setup, stage] = [new Setup(ruleset, given.position), new BareStage(ruleset)];
  const start = () => ({ ruleset: ruleset.id, position: String(setup) });
  const fault = h("span.refusal");
  const check = oneAtATime(async () => setText(fault, await faultOf(start(), signal)));

  function change(edit) {
    edit?.();
    stage.show(setup, { dropped: true });
    stage.board.mark({});
    amendAddress(editorAddress(start()));
    check().catch(report);
  }

  async function analyse() {
    await check();
    if (!fault.textContent) await navigate(analysisAddress(start()));
  }

  const pieceOptions = [...sideOptions(), ["none", [icon("cross"), t("Remove")]]];
  const pieces = h("form", choices(t("Tap the board to place"), "piece", pieceOptions, "goat"));
  const turn = choices(t("Side to move"), "turn", sideOptions(), setup.turn);
  turn.addEventListener("change", ({ target }) => change(() => (setup.turn = target.value)));
  const kills = setup.hasShed ? killsField(ruleset, setup.goats_killed) : null;
  kills?.addEventListener("change", ({ target }) => change(() => setup.kill(Number(target.value))));
  const hand = {
    tap: (point) => point !== SHED && change(() => setup.put(valuesOf(pieces).piece, point)),
    sideToLift: () => null,
    letGo: () => {},
  };
  watchPointer(stage, hand, signal);
  watchKeyboard(stage, hand);
  change();
  const status = h(
    ".status",
    h(".words", { role: "status" }, fault),
    button(t("Analyse"), analyse, ".primary"),
  );
  return {
    title: t("Set up a position"),
    content: h(
      ".table.editor",
      h(".screen", stage.element, h(".dock", pieces, status)),
      h(
        ".panel",
        h("h1.heading", t("Set up a position")),
        turn,
        kills,
        h(
          ".actions",
          button([icon("cross"), t("Clear the board")], () => change(() => setup.clear())),
          linkButton([icon("first"), t("The start")], editorAddress({ ruleset: ruleset.id })),
        ),
        rulesetMenu(ruleset, editorAddress),
      ),
    ),
  };
}
