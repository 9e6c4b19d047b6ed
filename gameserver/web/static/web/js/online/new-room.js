import { act, hasAccount } from "../api/session.js";
import { navigate } from "../router.js";
import { askInDialog } from "../ui/dialogs.js";
import { checkbox, input } from "../ui/forms.js";
import { clockField, rulesetField, sideField, termsFrom } from "../ui/terms.js";
import { roomAddress } from "./rooms.js";

const create = (fixed) => async (values) => {
  await navigate(roomAddress(await act("/rooms", { ...termsFrom(values), ...fixed })));
};

export function askForRoom() {
  const fields = [
    input("Name (optional)", "name", { required: false, autocomplete: "off" }),
    sideField(),
    rulesetField(),
    clockField(),
    hasAccount() && checkbox("Rated", "rated"),
  ];
  askInDialog("Open a room", fields, "Open the room", create({}));
}

export function askForInvitation() {
  askInDialog(
    "Invite a friend",
    [sideField(), rulesetField(), clockField()],
    "Make a link",
    create({ private: true }),
  );
}
