import { path } from "../api/http.js";
import { act } from "../api/session.js";
import { navigate } from "../router.js";
import { h } from "../ui/dom.js";
import { field, form, input } from "../ui/forms.js";
import { cardPage } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

async function importRecord({ text, file }) {
  // A file goes as its bytes, because the server knows more encodings than one.
  const { results } = await act("/imports", file.name ? file : { text });
  if (results.length > 1) toast(`${results.length} games imported.`);
  await navigate(results.length === 1 ? path`/games/${results[0].id}/replay` : "/history");
}

export async function importPage() {
  const fields = [
    field("Paste a record", h("textarea", { name: "text", rows: 7, spellcheck: "false" })),
    input("Or choose a file", "file", { type: "file", required: false }),
  ];
  return cardPage(
    "Import a game",
    h("p.muted", "Replay and review a record in PGN, baghchal or OBX. Only you can see it."),
    form(fields, "Import", importRecord),
  );
}
