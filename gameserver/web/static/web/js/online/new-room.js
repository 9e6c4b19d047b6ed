import { act, hasAccount } from "../api/session.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { askInDialog } from "../ui/dialogs.js";
import { checkbox, input } from "../ui/forms.js";
import { clockField, rulesetField, sideField, termsFrom } from "../ui/terms.js";
import { roomAddress } from "./rooms.js";

// Nobody joins a game whose other player has gone, or finds a room that all have left.
const ATTENDED = { start_when_present: true, close_when_empty: true };

const create = (fixed) => async (values) => {
  await navigate(roomAddress(await act("/rooms", { ...termsFrom(values), ...ATTENDED, ...fixed })));
};

export function askForRoom() {
  const fields = [
    input(t("Name (optional)"), "name", { required: false, autocomplete: "off" }),
    sideField(),
    rulesetField(),
    clockField(),
    hasAccount() && checkbox(t("Rated"), "rated"),
  ];
  askInDialog(t("Open a room"), fields, t("Open the room"), create({}));
}

/** `start` is a `{ruleset, position}` to play from. */
export function askForInvitation({ start } = {}) {
  askInDialog(
    t("Invite a friend"),
    [sideField(), !start && rulesetField(), clockField()],
    t("Make a link"),
    create({ private: true, ...start }),
  );
}
