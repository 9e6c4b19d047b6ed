// Labelled fields, and forms that show the API's refusals beside them.

import { Problem } from "../api/http.js";
import { t } from "../i18n.js";
import { whileBusy } from "./buttons.js";
import { h } from "./dom.js";

let fieldCount = 0;

export function field(label, control, help) {
  const id = `field-${++fieldCount}`;
  control.id = id;
  control.setAttribute("aria-describedby", `${id}-error${help ? ` ${id}-help` : ""}`);
  return h(
    ".field",
    h("label", { for: id }, label),
    control,
    h("p.error", { id: `${id}-error` }),
    help && h("p.muted.small", { id: `${id}-help` }, help),
  );
}

export const input = (label, name, { help, ...attributes } = {}) =>
  field(label, h("input", { name, required: true, ...attributes }), help);

export const passwordInput = (label, name, { isNew = false, ...rest } = {}) =>
  input(label, name, {
    type: "password",
    autocomplete: isNew ? "new-password" : "current-password",
    ...rest,
  });

/** `options` are `[value, label]` pairs. */
export function select(label, name, options, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return field(label, h("select", { name }, options.map(option)));
}

export function choices(label, name, options, chosen) {
  const choice = ([value, content]) =>
    h(
      "label",
      h("input.unseen", { type: "radio", name, value, checked: value === chosen }),
      content,
    );
  return h("fieldset.field", h("legend", label), h(".choices", options.map(choice)));
}

export const checkbox = (label, name, checked = false) =>
  h("label.checkbox", h("input", { type: "checkbox", name, checked }), label);

/** A refusal of a form's values that needs no request. */
export const fieldProblem = (name, message) =>
  new Problem({ code: "invalid_request", message, field_errors: [{ field: name, message }] });

function requireValues(element) {
  const missing = [...element.elements].find((control) => control.validity.valueMissing);
  if (missing) throw fieldProblem(missing.name, t("Fill this in."));
}

export const valuesOf = (element) => Object.fromEntries(new FormData(element));

/** `onSubmit` gets the values by name. `style` is the submit button's. */
export function form(fields, submitLabel, onSubmit, style = ".primary") {
  const summary = h("p.error", { role: "alert" });
  const submit = h(`button.button${style}`, submitLabel);
  // The browser's own complaints would be in its language, and not in the page's.
  const element = h("form.stack", { novalidate: true }, fields, summary, submit);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submit, async () => {
      for (const note of element.querySelectorAll(".error")) note.textContent = "";
      for (const control of element.elements) control.removeAttribute("aria-invalid");
      try {
        requireValues(element);
        await onSubmit(valuesOf(element));
      } catch (error) {
        if (error instanceof Problem) showProblem(element, summary, error);
        else if (error.name !== "AbortError") throw error;
      }
    });
  });
  return element;
}

function showProblem(element, summary, problem) {
  const byField = new Map();
  for (const { field, message } of problem.field_errors ?? []) {
    byField.set(field, [...(byField.get(field) ?? []), message]);
  }
  const errors = [...byField];
  const unplaced = errors.filter(([name, messages]) => {
    const control = element.elements.namedItem(name);
    const note = control?.id && document.getElementById(`${control.id}-error`);
    if (!note) return true;
    note.textContent = messages.join(" ");
    control.setAttribute("aria-invalid", "true");
    return false;
  });
  if (unplaced.length || !errors.length) {
    summary.textContent = unplaced.flatMap(([, messages]) => messages).join(" ") || problem.message;
  }
  element.querySelector("[aria-invalid]")?.focus();
}
