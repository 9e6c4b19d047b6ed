// Makes a tournament, or edits one before its start.

import { DEFAULT_RULESET, loadRuleset } from "../api/catalogue.js";
import { get, patch, post } from "../api/http.js";
import { hasAccount } from "../api/session.js";
import { t } from "../i18n.js";
import { navigate, returningHere } from "../router.js";
import { FORMATS, tournamentAddress } from "../tournaments/words.js";
import { h, setText } from "../ui/dom.js";
import { checkbox, choices, form, input, valuesOf } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { clockField, clockKey, rulesetField, termsFrom } from "../ui/terms.js";

const EXPLAINED = {
  arena: t("Play as many games as you can before the time is up."),
  swiss: t("In each round you meet someone with about your points."),
  round_robin: t("Everyone plays everyone."),
};
const USUAL = { format: "swiss", games_per_pairing: 2 };

/** As a `datetime-local` field takes it. */
function localTime(iso) {
  const time = new Date(iso);
  return new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function tournamentForm(old, submitLabel, send) {
  const optional = (label, name, more) =>
    input(label, name, { required: false, value: old[name], ...more });
  const number = (label, name, more) => optional(label, name, { type: "number", ...more });
  const explanation = h("p.muted.small");
  const minutes = number(t("Minutes"), "minutes", { value: old.minutes ?? 60 });
  const rounds = number(t("Rounds"), "rounds", { placeholder: t("Automatic") });
  const twoGames = checkbox(t("Two games, one on each side"), "two", old.games_per_pairing === 2);
  const pause = number(t("Seconds between rounds"), "pause_seconds", {
    placeholder: t("Automatic"),
  });
  const fields = [
    input(t("Name"), "name", { maxlength: 80, value: old.name }),
    h(
      ".stack.tight",
      choices(t("Format"), "format", Object.entries(FORMATS), old.format),
      explanation,
    ),
    minutes,
    rounds,
    clockField({ required: true, chosen: clockKey(old.clock) }),
    rulesetField(undefined, old.ruleset),
    optional(t("Start"), "starts_at", {
      type: "datetime-local",
      value: old.starts_at && localTime(old.starts_at),
      help: t("Leave it empty to start it yourself."),
    }),
    h(
      "details",
      h("summary", t("More options")),
      h(
        ".stack",
        optional(t("Entry code"), "entry_code", { maxlength: 64, autocapitalize: "none" }),
        pause,
        twoGames,
        checkbox(t("Rated"), "rated", old.rated),
        checkbox(t("A bot plays if the number is odd"), "house_bots", old.house_bots),
      ),
    ),
  ];

  async function submit(values) {
    const whole = (name) => (values[name] ? Number(values[name]) : null);
    const { id } = await send({
      name: values.name,
      format: values.format,
      ruleset: values.ruleset,
      // The API allows clocks that the menu doesn't offer.
      clock: old.clock && values.clock === first.clock ? null : termsFrom(values).clock,
      minutes: whole("minutes"),
      rounds: whole("rounds"),
      pause_seconds: values.format === "arena" ? null : whole("pause_seconds"),
      games_per_pairing: values.two ? 2 : 1,
      starts_at: values.starts_at ? new Date(values.starts_at).toISOString() : null,
      entry_code: values.entry_code,
      rated: Boolean(termsFrom(values).rated),
      house_bots: Boolean(values.house_bots),
    });
    await navigate(tournamentAddress(id), { replace: true });
  }

  function fitFormat() {
    const { format } = valuesOf(element);
    setText(explanation, EXPLAINED[format]);
    minutes.hidden = format !== "arena";
    rounds.hidden = format !== "swiss";
    pause.hidden = twoGames.hidden = format === "arena";
  }

  const element = form(fields, submitLabel, submit);
  const first = valuesOf(element);
  element.addEventListener("change", fitFormat);
  fitFormat();
  return element;
}

export async function newTournamentPage({ query }) {
  if (!hasAccount()) return navigate(returningHere("/login"), { replace: true });
  await loadRuleset(query.get("ruleset") ?? DEFAULT_RULESET);
  const send = (body) => post("/tournaments", body);
  return cardPage(t("New tournament"), tournamentForm(USUAL, t("Create"), send));
}

export async function editTournamentPage({ params, signal }) {
  const address = tournamentAddress(params.id);
  const send = (body) => patch(address, body);
  const old = await get(address, signal);
  await loadRuleset(old.ruleset);
  return cardPage(t("Edit"), tournamentForm(old, t("Save"), send));
}
