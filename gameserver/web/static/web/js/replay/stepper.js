// Goes through a game's plies: by buttons, by keys, and by itself.

import { t } from "../i18n.js";
import { fill, h, icon } from "../ui/dom.js";

const AUTOPLAY_MS = 900;

export class Stepper {
  ply = 0;
  /** It may change, as a line does on the analysis board. */
  last;
  #timer = null;
  #onStep;
  #back;
  #forward;
  #play;

  constructor({ last, onStep, signal }) {
    this.last = last;
    this.#onStep = onStep;
    const steps = {
      Home: () => this.goTo(0),
      ArrowLeft: () => this.goTo(this.ply - 1),
      ArrowRight: () => this.goTo(this.ply + 1),
      End: () => this.goTo(this.last),
    };
    const control = (name, label, onclick) =>
      h(
        "button.button",
        { "data-action": name, "aria-label": label, title: label, onclick },
        icon(name),
      );
    this.#back = [
      control("first", t("The start"), steps.Home),
      control("previous", t("Previous move"), steps.ArrowLeft),
    ];
    this.#forward = [
      control("next", t("Next move"), steps.ArrowRight),
      control("last", t("The end"), steps.End),
    ];
    this.#play = h("button.button.primary", { onclick: () => this.#autoplay(!this.#timer) });
    this.element = h(
      ".stepper",
      { role: "group", "aria-label": t("Replay") },
      this.#back,
      this.#play,
      this.#forward,
    );

    const onKey = (event) => {
      const elsewhere =
        event.altKey ||
        event.ctrlKey ||
        event.metaKey ||
        event.target.closest("dialog, input, select");
      if (elsewhere || event.defaultPrevented || !(event.key in steps)) return;
      event.preventDefault();
      steps[event.key]();
    };
    document.addEventListener("keydown", onKey, { signal });
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  goTo(ply) {
    this.#autoplay(false);
    this.#step(ply);
  }

  #step(ply) {
    this.ply = Math.max(0, Math.min(this.last, ply));
    this.#onStep(this.ply);
    // Not `disabled`, which would take the focus away from a keyboard's user.
    for (const control of this.#back) control.ariaDisabled = this.ply === 0;
    for (const control of this.#forward) control.ariaDisabled = this.ply === this.last;
    if (this.ply === this.last) this.#autoplay(false);
  }

  #autoplay(on) {
    clearInterval(this.#timer);
    this.#timer = on ? setInterval(() => this.#step(this.ply + 1), AUTOPLAY_MS) : null;
    this.#play.ariaLabel = this.#play.title = on ? t("Pause") : t("Autoplay");
    fill(this.#play, icon(on ? "pause" : "play"));
    if (on) this.#step(this.ply === this.last ? 0 : this.ply + 1);
  }
}
