// A game's or a tournament's chat: a button that counts what is unread, and the sheet that it opens.

import { Socket } from "baghbakri-client/socket.js";
import { client, getAll, post } from "../api/http.js";
import { isMe, me } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { language, numberText, t } from "../i18n.js";
import { button, whileBusy } from "../ui/buttons.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h, icon, setText } from "../ui/dom.js";
import { nameOf } from "../ui/names.js";

const MAX_LENGTH = 300;
const MOST_SHOWN = 200;
const CHATS_REMEMBERED = 30;

let presets = null;

const readMarks = () => recall(`chats.${me().id}`) ?? {};

function markRead(address, id) {
  const others = Object.entries(readMarks()).filter(([other]) => other !== address);
  const marks = [...others, [address, id]].slice(-CHATS_REMEMBERED);
  remember(`chats.${me().id}`, Object.fromEntries(marks));
}

const line = ({ user, text }) =>
  h(
    isMe(user) ? "li.mine" : "li",
    h(isMe(user) ? "span.unseen" : "span.small.muted", nameOf(user)),
    h("p", { dir: "auto" }, text),
  );

function limitText({ may_send: allowed, muted_until: until }) {
  if (allowed === "nothing") return t("You can't write here.");
  if (allowed === "text") return null;
  if (!until) return t("Create an account to write your own messages.");
  const time = new Date(until).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("You are muted until %(time)s.", { time });
}

export class Chat {
  #badge = h("span.unread");
  #lines = h("ol");
  #log = h(".messages", { role: "log", tabindex: 0, "aria-label": t("Chat") }, this.#lines);
  #refusal = h("p.error", { role: "alert" });
  #composer = h(".stack.tight");
  #messages = [];
  #snapshot = null;
  #sheet = null;
  #address;

  /** `address` is the game's or the tournament's. */
  constructor(address, signal) {
    this.#address = `${address}/messages`;
    this.button = button(
      [icon("chat"), t("Chat"), this.#badge],
      () => this.#open(),
      ".chat-button",
    );
    new Socket(client, {
      // Never with `after`: a snapshot also drops what a moderator or a block has taken away.
      address: () => this.#address,
      signal,
      onFrame: (frame) => this.#hear(frame),
      onGone: () => this.#hear({ type: "snapshot", messages: [], may_send: "nothing" }),
    });
  }

  #hear(frame) {
    if (frame.type === "message") this.#add(frame);
    if (frame.type !== "snapshot") return;
    const before = this.#snapshot;
    this.#snapshot = frame;
    this.#messages = frame.messages;
    fill(this.#lines, frame.messages.map(line));
    if (this.#sheet?.open && before?.may_send !== frame.may_send) this.#drawComposer();
    this.#count();
  }

  /** The user's own comes twice: as the answer, and on the socket. */
  #add(message) {
    if (this.#messages.some(({ id }) => id === message.id)) return;
    const place = this.#messages.filter(({ id }) => id < message.id).length;
    this.#messages.splice(place, 0, message);
    const { scrollTop, scrollHeight, clientHeight } = this.#log;
    const isReadingBack = scrollHeight - scrollTop - clientHeight > 40 && !isMe(message.user);
    this.#lines.insertBefore(line(message), this.#lines.children[place] ?? null);
    if (this.#messages.length > MOST_SHOWN) {
      this.#messages.shift();
      this.#lines.firstChild.remove();
    }
    this.#count({ scroll: !isReadingBack });
  }

  #count({ scroll = true } = {}) {
    if (!me()) return;
    const last = this.#messages.at(-1);
    if (this.#sheet?.open && last) markRead(this.#address, last.id);
    if (scroll) this.#log.scrollTop = this.#log.scrollHeight;
    const read = readMarks()[this.#address] ?? 0;
    const { length } = this.#messages.filter(({ id, user }) => id > read && !isMe(user));
    setText(this.#badge, length ? numberText(length) : "");
  }

  async #open() {
    presets ??= await getAll("/chat-presets");
    if (!this.button.isConnected) return;
    setText(this.#refusal, "");
    this.#drawComposer();
    this.#sheet = openDialog(t("Chat"), this.#log, this.#refusal, this.#composer);
    this.#sheet.classList.add("sheet");
    // A tap on the backdrop leads back to the board.
    this.#sheet.addEventListener("click", ({ target }) => target === this.#sheet && target.close());
    this.#count();
  }

  #drawComposer() {
    if (!this.#snapshot) return;
    const allowed = this.#snapshot.may_send;
    const phrase = ({ preset, text }) => button(text, () => this.#send({ preset }), ".compact");
    const limit = limitText(this.#snapshot);
    fill(
      this.#composer,
      allowed !== "nothing" && h(".presets", presets.map(phrase)),
      limit ? h("p.muted.small", limit) : this.#textForm(),
    );
  }

  #textForm() {
    const box = h("input", {
      "aria-label": t("Message"),
      dir: "auto",
      maxlength: MAX_LENGTH,
      autocomplete: "off",
      enterkeyhint: "send",
    });
    const send = h("button.button.primary", t("Send"));
    const onsubmit = (event) => {
      event.preventDefault();
      whileBusy(send, async () => {
        const text = box.value;
        // On a slow line, the next one may have been begun.
        if (text.trim() && (await this.#send({ text })) && box.value.startsWith(text))
          box.value = box.value.slice(text.length);
      });
    };
    return h("form.field.composer", { onsubmit }, box, send);
  }

  async #send(body) {
    setText(this.#refusal, "");
    try {
      this.#add(await post(this.#address, body));
      return true;
    } catch (error) {
      setText(this.#refusal, error.field_errors?.[0]?.message ?? error.message);
      return false;
    }
  }
}

/** None but for a player whose opponent can read. */
export function gameChatButton(game, signal) {
  const players = Object.values(game.players);
  const canRead = ({ type, is_house: isHouse }) => type === "user" && !isHouse;
  const hasChat = game.kind === "online" && players.some(isMe) && players.every(canRead);
  return hasChat && new Chat(`/games/${game.id}`, signal).button;
}

/** A part of a tournament's page, which holds the chat for as long as the user is an entrant. */
export function tournamentChat(address, signal) {
  const element = h(".actions");
  let entry = null;
  signal.addEventListener("abort", () => entry?.abort());
  function update({ me: place }) {
    element.hidden = !place || place.status === "removed";
    if (element.hidden) {
      entry?.abort();
      entry = null;
    } else if (!entry && !signal.aborted) {
      entry = new AbortController();
      fill(element, new Chat(address, entry.signal).button);
    }
  }
  return { element, update };
}
