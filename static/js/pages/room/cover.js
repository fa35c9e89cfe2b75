import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** On a shared phone, hides each hand until its player has the phone. */
export class Cover {
  /** The player who last said that they had it. */
  #holder = "";
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
  }

  get isOn() {
    const { game, room, frame } = this.#page;
    const shared = game.hidden_hands && room.mode === "play" && room.phase === "playing" && frame.you.seats.length > 1;
    return shared && frame.seat !== null && room.seats[frame.seat].player !== this.#holder;
  }

  draw() {
    const { context, room, frame } = this.#page;
    if (!this.isOn || frame.seat === null) return null;
    const { name, player } = room.seats[frame.seat];
    const lift = () => {
      this.#holder = player;
      this.#page.redraw();
    };
    const last = frame.view.recent.at(-1);
    // The button is far from the action buttons, so the last player's second tap cannot lift the cover.
    return h(
      ".notice.cover",
      { key: "cover" },
      context.avatar(frame.seat),
      h("h2", null, t("Pass the phone to {name}", { name })),
      last && h("p", null, context.say(last)),
      h("button.btn.main", { onclick: lift }, t("Show {name}’s hand", { name })),
    );
  }
}
