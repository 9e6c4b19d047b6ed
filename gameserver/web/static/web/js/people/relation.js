// What the user can do about another player, and how the two have fared.

import { get, path, put, remove } from "../api/http.js";
import { ensureSession, isMe, me } from "../api/session.js";
import { t, tp } from "../i18n.js";
import { askForChallenge } from "../online/challenges.js";
import { showPage } from "../router.js";
import { button, linkButton } from "../ui/buttons.js";
import { askInDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

export const presenceMark = ({ online, game_id: gameId }) =>
  online && h("span.online", gameId ? t("In a game") : t("Online"));

export const watchButton = ({ game_id: gameId }, style) =>
  gameId && linkButton(t("Watch"), path`/games/${gameId}`, style);

export const challengeButton = (user, style) =>
  button(tp("verb", "Challenge"), () => askForChallenge(user), style);

/** A visitor without a token has no past with anyone. */
export async function relationTo(user, signal) {
  if (isMe(user)) return {};
  if (!me()) return { online: user.online, may_challenge: !user.is_suspended };
  return get(path`/me/relations/${user.username}`, signal);
}

/** A job that changes the relation, and then shows the page anew. */
const changing = (change, address) => async () => {
  await ensureSession();
  await change(address);
  await showPage();
};

function blockButton({ username }, { blocked }) {
  const address = path`/me/blocks/${username}`;
  if (blocked) return button(t("Unblock"), changing(remove, address));
  const ask = () =>
    askInDialog(
      t("Block %(name)s?", { name: username }),
      h("p", t("You won't be paired, and they can't challenge you or write to you.")),
      t("Block"),
      changing(put, address),
      ".danger",
    );
  return button(t("Block"), ask);
}

export function relationButtons(user, relation) {
  const address = path`/me/follows/${user.username}`;
  return [
    relation.may_challenge && challengeButton(user, ".primary"),
    watchButton(relation),
    relation.following
      ? button(t("Unfollow"), changing(remove, address))
      : !relation.blocked && button(t("Follow"), changing(put, address)),
    me() && blockButton(user, relation),
  ];
}

export const scoreLine = ({ score }) =>
  score &&
  Object.values(score).some(Boolean) &&
  h("p.card", t("Against them: won %(wins)s, drawn %(draws)s, lost %(losses)s", score));
