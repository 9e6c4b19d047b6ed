import { logOut } from "../api/session.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";

export const logOutButton = () => button(t("Log out"), () => logOut().then(() => navigate("/")));
