import { Problem } from "../api/http.js";
import { t } from "../i18n.js";
import { button, linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { cardPage } from "../ui/layout.js";

export const missingPage = () =>
  cardPage(
    t("Nothing here"),
    h("p", t("The address may be mistyped, or what it leads to is private or gone.")),
    linkButton(t("Back to the start"), "/", ".primary"),
  );

export function errorPage(error) {
  if (error.status === 404) return missingPage();
  const refused = error instanceof Problem;
  if (!refused) reportError(error);
  return cardPage(
    t("That didn't work"),
    refused && h("p", error.message),
    button(t("Try again"), () => location.reload(), ".primary"),
  );
}
