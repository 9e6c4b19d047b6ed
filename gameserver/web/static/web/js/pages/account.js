import { appsSection, blocksSection, tokensSection } from "../account/access.js";
import { emailSection, passwordSection } from "../account/credentials.js";
import { dataSection } from "../account/data.js";
import { displayNameSection } from "../account/display-name.js";
import { logOutButton } from "../account/log-out.js";
import { notificationsSection } from "../account/notifications.js";
import { privacySection } from "../account/privacy.js";
import { hasAccount, me } from "../api/session.js";
import { t } from "../i18n.js";
import { navigate, returningHere } from "../router.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { pageHead, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";

const guestSection = () =>
  section(
    t("You are a guest"),
    h("p.muted", t("A guest's games live in this browser only. Register to keep them.")),
    linkButton(t("Register"), returningHere("/register"), ".primary"),
  );

const accountSections = (signal) => [
  passwordSection(),
  emailSection(),
  tokensSection(signal),
  appsSection(signal),
  blocksSection(signal),
];

export async function accountPage({ signal }) {
  if (!me()) return navigate(returningHere("/login"), { replace: true });
  const sections = await Promise.all([
    displayNameSection(),
    notificationsSection(signal),
    privacySection(signal),
    ...(hasAccount() ? accountSections(signal) : [guestSection()]),
    dataSection(),
  ]);
  return {
    title: t("Settings"),
    content: h(
      ".stack.medium",
      pageHead(t("Settings"), nameOf(me()), hasAccount() && logOutButton()),
      h(".columns.even-rows", sections),
    ),
  };
}
