import { get, reason } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { markLeaver } from "./standings.js";

/** @import {StateFrame} from "types/room" */

const RETRY_AFTER_MS = 3_000;

/** The game's totals and places, fetched only when they may have changed. */
export class Totals {
  /** @type {import("types/api").ScoreSheet | null} */
  #sheet = null;
  #fetching = false;
  #stale = false;
  #path;
  #redraw;

  /** @param {string} roomId @param {() => void} redraw */
  constructor(roomId, redraw) {
    this.#path = `/api/rooms/${roomId}/sheet`;
    this.#redraw = redraw;
  }

  /** @param {StateFrame} frame @param {StateFrame | null} before */
  follow(frame, before) {
    if (!frame.view || frame.seq === before?.seq || (before && isPlainMove(frame, before))) return;
    this.#stale = true;
    this.#fetch();
  }

  /** The best first. @param {import("../../shared/table-context.js").TableContext} context */
  ranks(context) {
    const { room, view } = context.frame;
    const sheet = this.#sheet;
    if (sheet?.game_no !== room.game_no) return [];
    /** @type {{totals: number[], places: number[]}} */
    const { totals, places } = view.result ?? sheet;
    return [...totals.keys()]
      .filter((seat) => room.seats[seat])
      .sort((one, other) => places[one] - places[other])
      .map((seat) => ({
        place: places[seat],
        name: markLeaver(context.names[seat], ["left", "removed"].includes(room.seats[seat].status ?? "")),
        face: context.avatar(seat),
        total: sheet.currency ? context.money(totals[seat], { signed: true, bare: true }) : String(totals[seat]),
      }));
  }

  get forMoney() {
    return !!this.#sheet?.currency;
  }

  get note() {
    return this.forMoney ? t("Net") : t("Low leads");
  }

  /** One request at a time, so that an old answer cannot overtake a new one. */
  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#stale) {
      this.#stale = false;
      try {
        this.#sheet = await get(this.#path);
      } catch (error) {
        console.warn(reason(error));
        this.#stale = true;
        await new Promise((done) => setTimeout(done, RETRY_AFTER_MS));
      }
      this.#redraw();
    }
    this.#fetching = false;
  }
}

/** One move within a round. Anything else may change a total: a score, a penalty, a leaver, or a missed frame. */
function isPlainMove(/** @type {StateFrame} */ frame, /** @type {StateFrame} */ before) {
  const scored = (/** @type {StateFrame} */ { room, view }) =>
    JSON.stringify([room.phase, room.seats.map((seat) => seat.status), view?.last_round, view?.totals]);
  const oneMove = frame.seq === before.seq + 1 && frame.turn !== before.turn;
  return frame.room.mode === "play" && oneMove && scored(frame) === scored(before);
}
