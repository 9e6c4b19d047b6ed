// Choosing a language. The account keeps it too, for other devices, emails and notifications.

import { getAll, patch } from "./api/http.js";
import { me } from "./api/session.js";
import { chooseLanguage, language, t } from "./i18n.js";
import { button } from "./ui/buttons.js";
import { openDialog } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { report } from "./ui/toasts.js";

function languageButton({ code, name }) {
  const choose = async () => {
    if (me()) await patch("/me", { language: code });
    chooseLanguage(code);
  };
  const label = h("span", { lang: code, translate: "no" }, name);
  return button(label, choose, code === language ? ".primary" : "");
}

export async function askForLanguage() {
  const languages = await getAll("/languages");
  if (document.querySelector("dialog[open]")) return;
  openDialog(
    t("Language"),
    h(".side-by-side", languages.map(languageButton)),
    h(
      "p.muted.small",
      t("The translations are model-written. No native speaker has checked them."),
    ),
  );
}

export function keepAccountLanguage() {
  const kept = me()?.language;
  if (!me() || (kept ?? "en") === language) return;
  // Where choosing can't change the page, it would be loaded again for ever.
  const canChoose =
    navigator.cookieEnabled && !document.cookie.split("; ").includes(`language=${kept}`);
  if (!kept) patch("/me", { language }).catch(report);
  else if (canChoose) chooseLanguage(kept);
}
