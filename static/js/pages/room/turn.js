/** Letting a player know that it is their turn, and how long they have. */

import { TURN_CHANGED } from "../../lib/device.js";
import { t } from "../../lib/i18n.js";
import { play } from "../../lib/sound.js";
import { announce } from "../../ui/announce.js";

/** @import {TableContext} from "../../shared/table-context.js" */

const BUZZ_MS = 60;

/** @param {TableContext} context @param {number} seat */
export function whoseTurn(context, seat) {
  return seat === context.you ? t("Your turn") : t("{name}’s turn", { name: context.names[seat] });
}

/** @param {TableContext} now @param {TableContext | null} before @param {string} gameTitle */
export function cue(now, before, gameTitle) {
  const { seat, view, room } = now.frame;
  const mine = now.myTurn && room.mode === "play";
  const whose = mine && seat !== null ? whoseTurn(now, seat) : "";
  document.title = mine ? `● ${whose} · ${gameTitle}` : `${gameTitle} · Cantina`;
  if (mine && !(before?.myTurn && before.frame.seat === seat)) {
    announce(now.you === null ? t("{name}’s turn.", { name: now.names[seat ?? 0] }) : t("Your turn."));
    play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }
  if (before && now.myTurn !== before.myTurn) dispatchEvent(new Event(TURN_CHANGED));
  if (view?.result && before?.frame.room.phase === "playing") play("win");
}

/** Counts the server's `seconds_left` down between frames. */
export class TurnClock {
  /** @type {number | null} */
  #deadline = null;
  #timer = 0;
  #tick;

  /** @param {() => void} tick */
  constructor(tick) {
    this.#tick = tick;
  }

  /** @param {number | undefined} seconds */
  set(seconds) {
    clearInterval(this.#timer);
    this.#deadline = seconds === undefined ? null : Date.now() + seconds * 1000;
    if (seconds !== undefined) this.#timer = setInterval(this.#tick, 1000);
  }

  get left() {
    return this.#deadline === null ? null : Math.max(0, Math.round((this.#deadline - Date.now()) / 1000));
  }
}
