import { get, patch } from "../api/http.js";
import { t } from "../i18n.js";
import { checkbox, form, select } from "../ui/forms.js";
import { section } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

const AUDIENCES = [
  ["everyone", t("Everyone")],
  ["following", t("Players I follow")],
  ["nobody", t("Nobody")],
];

async function save(values) {
  await patch("/me/privacy", { ...values, appear_online: "appear_online" in values });
  toast(t("Saved."));
}

export async function privacySection(signal) {
  const privacy = await get("/me/privacy", signal);
  const fields = [
    select(t("Who may challenge me"), "challenges", AUDIENCES, privacy.challenges),
    select(t("Who may write to me"), "messages", AUDIENCES, privacy.messages),
    checkbox(t("Show when I am online"), "appear_online", privacy.appear_online),
  ];
  return section(t("Privacy"), form(fields, t("Save privacy"), save, ""));
}
