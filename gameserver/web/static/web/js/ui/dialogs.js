import { t } from "../i18n.js";
import { button } from "./buttons.js";
import { h, icon } from "./dom.js";
import { form } from "./forms.js";

/** It belongs to the page, and so goes when the page does. */
export function openDialog(title, ...content) {
  const close = button(
    [icon("cross"), h("span.unseen", t("Close"))],
    () => dialog.close(),
    ".compact.plain",
  );
  const dialog = h(
    "dialog.card",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(".stack", h(".row.apart", h("h2", title), close), content),
  );
  document.getElementById("main").append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form in a dialog, which closes once `onSubmit` has succeeded. */
export function askInDialog(title, fields, submitLabel, onSubmit, style) {
  const submit = async (values) => {
    await onSubmit(values);
    dialog.close();
  };
  const dialog = openDialog(title, form(fields, submitLabel, submit, style));
  return dialog;
}
