// The user's challenges and seeks that are still open.

import { ratedRulesets } from "../api/catalogue.js";
import { getAll, path, post, remove } from "../api/http.js";
import { act, hasAccount, me } from "../api/session.js";
import { openGame } from "../game/starting.js";
import { inbox } from "../inbox.js";
import { navigate } from "../router.js";
import { button } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { checkbox } from "../ui/forms.js";
import { listItem, section } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { clockField, rulesetField, sideField, termsFrom } from "../ui/terms.js";
import { report } from "../ui/toasts.js";
import { opponentOf, termsText } from "../ui/words.js";

export function askForChallenge({ username }) {
  const fields = [
    sideField(),
    rulesetField(ratedRulesets()),
    clockField(),
    hasAccount() && checkbox("Rated", "rated"),
  ];
  askInDialog(`Challenge ${username}`, fields, "Send the challenge", async (values) => {
    await act("/challenges", { ...termsFrom(values), username });
    await navigate("/online");
  });
}

function challengeItem(challenge) {
  const address = path`/challenges/${challenge.id}`;
  if (challenge.direction === "outgoing") {
    const cancel = button("Cancel", () => remove(address), ".compact");
    return listItem(
      ["You challenged ", nameOf(challenge.challenged)],
      termsText(challenge),
      cancel,
    );
  }
  const side = challenge.side === "random" ? "" : ` · You play ${opponentOf(challenge.side)}s`;
  return listItem(
    [nameOf(challenge.challenger), " challenges you"],
    termsText(challenge) + side,
    button(
      "Accept",
      async () => openGame((await post(`${address}/accept`)).game_id),
      ".compact.primary",
    ),
    button("Decline", () => post(`${address}/decline`), ".compact"),
  );
}

const seekItem = (seek) =>
  listItem(h("a", { href: path`/seeks/${seek.id}` }, "Looking for an opponent"), termsText(seek));

export async function pendingGames(signal) {
  const list = h("ul.list");
  const element = section("Waiting", list);
  let sent = [];

  async function refresh() {
    const addresses = [
      "/challenges?direction=incoming",
      "/challenges?direction=outgoing",
      "/seeks",
    ];
    const [incoming, outgoing, seeks] = await Promise.all(
      addresses.map((address) => (me() ? getAll(address, signal) : [])),
    );
    sent = outgoing.map(({ id }) => id);
    fill(list, [...incoming, ...outgoing].map(challengeItem), seeks.map(seekItem));
    element.hidden = !list.children.length;
  }

  function hear({ detail: event }) {
    if (event.game_id && sent.includes(event.challenge_id)) openGame(event.game_id);
    else refresh().catch(report);
  }

  inbox.addEventListener("challenge", hear, { signal });
  await refresh();
  return element;
}
