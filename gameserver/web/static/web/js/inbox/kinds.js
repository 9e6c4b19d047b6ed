// All that can wait for the user, or happen while they are away. A new kind is a row of a table.

import { path, post } from "../api/http.js";
import { isMe } from "../api/session.js";
import { houseRulesLink } from "../house-rules/links.js";
import { t } from "../i18n.js";
import { MODERATION_EVENTS } from "../moderation/notices.js";
import { navigate } from "../router.js";
import { mustComeAtOnce, TOURNAMENT_EVENT, tournamentTitle } from "../tournaments/notices.js";
import { button, linkButton } from "../ui/buttons.js";
import { weave } from "../ui/dom.js";
import { listItem } from "../ui/layout.js";
import { nameOf } from "../ui/names.js";
import { factsText, opponentOf, reasonText, termsText } from "../ui/words.js";

const gameAddress = (id) => path`/games/${id}`;
const naming = (player, sentence) => weave(sentence, { name: nameOf(player) });
const isPerson = (opponent) => opponent.type !== "ai" && !isMe(opponent);
const challengeFrom = (player) => naming(player, t("%(name)s challenges you."));
const moveAgainst = (player) => naming(player, t("Your move against %(name)s."));

function challengeItem({ id, challenger, side, ...terms }) {
  const address = path`/challenges/${id}`;
  const accept = async () => navigate(gameAddress((await post(`${address}/accept`)).game_id));
  const mySide = { goat: t("You play the tigers"), tiger: t("You play the goats") }[side];
  return listItem(
    challengeFrom(challenger),
    [factsText(termsText(terms), mySide), " ", houseRulesLink(terms)],
    button(t("Accept"), accept, ".compact.primary"),
    button(t("Decline"), () => post(`${address}/decline`), ".compact"),
  );
}

const turnItem = (game) =>
  listItem(
    moveAgainst(game.players[opponentOf(game.turn)]),
    termsText(game),
    linkButton(t("Open"), gameAddress(game.id), ".compact.primary"),
  );

/**
 * What waits until the user acts. Each is a list of the API, which is read again after an event
 * of a type in `changedBy`. `subject` is the address of one thing in it, and `item` draws it.
 */
export const WAITING = [
  {
    list: "/challenges?direction=incoming",
    changedBy: ["challenge"],
    subject: ({ id }) => path`/challenges/${id}`,
    item: challengeItem,
  },
  {
    // The AI doesn't mind waiting.
    list: "/me/games?my_turn=true&kind=online",
    changedBy: ["your_turn", "game_ended", "offer"],
    subject: ({ id }) => gameAddress(id),
    item: turnItem,
  },
];

function endingText({ result, side }) {
  if (!result) return t("Your game with %(name)s was aborted.");
  if (!result.winner) return t("You drew with %(name)s.");
  return result.winner === side ? t("You won against %(name)s.") : t("You lost to %(name)s.");
}

function offerText({ kind, action }) {
  const offers = {
    draw: t("%(name)s offers a draw."),
    takeback: t("%(name)s asks to take back a move."),
    rematch: t("%(name)s offers a rematch."),
  };
  return { offered: offers[kind], declined: t("%(name)s declined your offer.") }[action];
}

function challengeText({ direction, status }) {
  const texts = {
    "outgoing declined": t("%(name)s declined your challenge."),
    "outgoing expired": t("%(name)s didn't answer your challenge."),
    "incoming expired": t("You missed a challenge from %(name)s."),
  };
  return texts[`${direction} ${status}`];
}

const told = ({ opponent, tournament_id: id }, sentence) =>
  sentence && [id ? [tournamentTitle(id), ": "] : [], naming(opponent, sentence)];
const gameOf = (event) => gameAddress(event.game_id);

/**
 * The user's events, by type. `subject` is the address of what one is about. `news` gives the
 * sentence that is kept for it, if any, in place of the last of that subject and `strand`, and
 * `detail` a second line. `alert` gives the sentence to show at once, on whatever page, and
 * `summons` says whether to open the subject unasked.
 */
export const EVENTS = {
  ...MODERATION_EVENTS,
  game_started: {
    subject: gameOf,
    news: (event) =>
      isPerson(event.opponent) && told(event, t("Your game with %(name)s has started.")),
    alert: (event) => EVENTS.game_started.news(event),
    summons: mustComeAtOnce,
  },
  your_turn: {
    subject: gameOf,
    alert: ({ opponent, ply }) => ply > 0 && isPerson(opponent) && moveAgainst(opponent),
  },
  game_ended: {
    subject: gameOf,
    // Only a clock ends a game against the AI behind the user's back.
    news: (event) =>
      (isPerson(event.opponent) || event.result?.reason === "timeout") &&
      told(event, endingText(event)),
    detail: ({ result }) => result?.reason !== "goats_killed" && reasonText({ result }),
  },
  offer: { subject: gameOf, news: (event) => told(event, offerText(event)) },
  challenge: {
    subject: (event) => path`/challenges/${event.challenge_id}`,
    news: (event) => told(event, challengeText(event)),
    detail: ({ terms }) => termsText(terms),
    alert: ({ direction, status, opponent }) =>
      direction === "incoming" && status === "pending" && challengeFrom(opponent),
  },
  tournament: TOURNAMENT_EVENT,
  message: {
    subject: (event) => (event.game_id ? gameOf(event) : path`/tournaments/${event.tournament_id}`),
    strand: () => "chat",
    news: (event) =>
      event.game_id
        ? told(event, t("%(name)s wrote to you."))
        : weave(t("%(name)s: new messages in the chat."), {
            name: tournamentTitle(event.tournament_id),
          }),
    alert: (event) => event.game_id && EVENTS.message.news(event),
  },
  opponent_waiting: {
    subject: (event) => path`/rooms/${event.room_id}`,
    news: (event) => told(event, t("%(name)s is waiting for you in a room.")),
    alert: (event) => EVENTS.opponent_waiting.news(event),
  },
};

/** None for a type that is not in the table, or for an event from before they named the opponent. */
export const kindOf = (event) =>
  (event.game_id || event.challenge_id) && !event.opponent ? undefined : EVENTS[event.type];
