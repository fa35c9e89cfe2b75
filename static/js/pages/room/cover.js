import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { coverNotice } from "../../shared/cover-notice.js";
import { latestLine } from "../../shared/moved-for.js";
import { takeBack } from "../../shared/table-controls/take-back.js";
import { clearAnnouncements } from "../../ui/announce.js";
import { closePrivateDialogs } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { clearToasts } from "../../ui/toasts.js";

/** @import {StateFrame} from "types/room" */

/** On a shared phone, hides each hand from when its seat comes into view until its player says that they have the phone. */
export class Cover {
  isOn = false;
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
    // The phone may be in other hands by the time the page is seen again.
    document.addEventListener("visibilitychange", () => {
      const { frame, game } = page;
      if (!(document.hidden && frame && game.hidden_hands && hasHand(frame) && frame.you.seats.length > 1)) return;
      this.isOn = true;
      clearPrivateThings();
      page.redraw();
    });
  }

  /** Call it with each frame, before anything is drawn or said. @param {StateFrame | null} previous */
  follow(previous) {
    const { frame, game } = this.#page;
    if (!game.hidden_hands || !hasHand(frame)) {
      this.isOn = false;
    } else if (!previous || handInView(previous) !== handInView(frame)) {
      // Someone who has just left the table may be holding the phone still.
      this.isOn = frame.you.seats.length > 1 || (!!previous && hasHand(previous) && previous.you.seats.length > 1);
      if (this.isOn && previous) clearPrivateThings();
    }
  }

  /** What a seat is told of its own move may name its pieces. @param {{seat?: number}} event */
  hides(event) {
    return this.isOn && event.seat === this.#page.frame.seat;
  }

  draw() {
    const { context, room, frame, table } = this.#page;
    if (!this.isOn || frame.seat === null) return null;
    const lift = () => {
      this.isOn = false;
      this.#page.redraw();
    };
    const last = latestLine(frame.view.recent);
    // Whoever has just moved still holds the phone.
    const mover = frame.take_back === undefined ? null : room.seats[frame.take_back];
    const undo =
      mover &&
      h(
        "button.btn",
        { onclick: () => takeBack(context) },
        icon("undo"),
        t("Take back {name}’s move", { name: mover.name }),
      );
    return coverNotice(room.seats[frame.seat], lift, last && context.say(last), undo, table?.onCover());
  }
}

/** @param {StateFrame} frame */
function hasHand({ room, seat }) {
  return room.mode === "play" && room.phase === "playing" && seat !== null;
}

/** Each deal is another hand, since the phone goes round to show how the last one ended. @param {StateFrame} frame */
function handInView(frame) {
  const { room, seat, view } = frame;
  return hasHand(frame) ? [room.game_no, view.deal ?? view.round, room.seats[seat ?? 0].player].join() : null;
}

function clearPrivateThings() {
  closePrivateDialogs();
  clearToasts();
  clearAnnouncements();
  for (const movingPiece of document.querySelectorAll(".traveller")) movingPiece.remove();
}
