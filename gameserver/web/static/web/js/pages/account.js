import { appsSection, blocksSection, tokensSection } from "../account/access.js";
import { emailSection, passwordSection } from "../account/credentials.js";
import { dataSection } from "../account/data.js";
import { hasAccount, me } from "../api/session.js";
import { navigate } from "../router.js";
import { linkButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { pageHead, section } from "../ui/layout.js";

const guestSection = () =>
  section(
    "You are a guest",
    h("p.muted", "Register to keep your games and play for a rating."),
    linkButton("Register", "/register", ".primary"),
  );

export async function accountPage({ signal }) {
  if (!me()) return navigate("/login?next=/account", { replace: true });
  const sections = hasAccount()
    ? await Promise.all([
        passwordSection(),
        emailSection(),
        tokensSection(signal),
        appsSection(signal),
        blocksSection(signal),
      ])
    : guestSection();
  return {
    title: "Settings",
    content: h(
      ".stack.medium",
      pageHead("Settings", me().username),
      h(".columns.even-rows", sections, dataSection()),
    ),
  };
}
