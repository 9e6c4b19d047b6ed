import { changeProfile, me } from "../api/session.js";
import { t } from "../i18n.js";
import { showPage } from "../router.js";
import { form, input } from "../ui/forms.js";
import { section } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

async function save(values) {
  await changeProfile(values);
  toast(t("Saved."));
  await showPage();
}

export function displayNameSection() {
  const name = input(t("Display name"), "display_name", {
    required: false,
    dir: "auto",
    value: me().display_name,
    help: t("In any script. Others see it beside your username."),
  });
  return section(t("Name"), form(name, t("Save name"), save, ""));
}
