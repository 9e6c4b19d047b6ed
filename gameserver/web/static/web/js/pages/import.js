import { path } from "../api/http.js";
import { act } from "../api/session.js";
import { t, tn } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { field, fieldProblem, form } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

async function importRecord({ text, file }) {
  if (Boolean(text.trim()) === Boolean(file.name))
    throw fieldProblem("text", t("Give either a pasted record or a file."));
  // A file goes as its bytes, because the server knows more encodings than one.
  const { results } = await act("/imports", file.name ? file : { text });
  if (results.length === 1) return navigate(path`/games/${results[0].id}/replay`);
  toast(tn("%(count)s game imported.", "%(count)s games imported.", results.length));
  await navigate("/history");
}

function fileField() {
  const offerRemoval = () => {
    removal.hidden = !chooser.value;
  };
  const chooser = h("input", { name: "file", type: "file", onchange: offerRemoval });
  const removal = button(t("Remove the file"), () => {
    chooser.value = "";
    chooser.focus();
    offerRemoval();
  });
  offerRemoval();
  return [field(t("Or choose a file"), chooser), removal];
}

export async function importPage() {
  const fields = [
    field(t("Paste a record"), h("textarea", { name: "text", rows: 7, spellcheck: "false" })),
    fileField(),
  ];
  return cardPage(
    t("Import a game"),
    h(
      "p.muted",
      t(
        "Replay and review a record in PGN, baghchal or OBX. Only you can see it, until you make it public.",
      ),
    ),
    form(fields, t("Import"), importRecord),
  );
}
