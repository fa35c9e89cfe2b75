import { get, reason } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { openDialog, redrawDialogs } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";

/** @import {StateFrame} from "types/room" */
/** @typedef {import("../../shared/table-context.js").Said & {no: number}} Line */

/** What has happened in this game. Each line has a number, and comes from a frame or else from the server's log. */
export class Log {
  /** @type {Map<number, Line>} */
  #lines = new Map();
  #reader = "";
  #fetching = false;
  #fault = "";
  #page;

  /** @param {import("./page.js").RoomPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** Call it with each frame. It has a screen reader say what is new. @param {StateFrame | null} previous */
  follow(previous) {
    const { frame, room, game, context, cover } = this.#page;
    // On a shared phone, what one seat was told is not for the next.
    const reader = [room.game_no, game.hidden_hands && frame.seat].join();
    if (reader !== this.#reader) this.#lines = new Map();
    this.#reader = reader;
    // An event may tell its reader more than the view's line of the same number does.
    for (const line of [...frame.events, ...(frame.view?.recent ?? [])]) {
      if (!this.#lines.has(line.no)) this.#lines.set(line.no, line);
    }
    const fresh = frame.seq === previous?.seq ? [] : frame.events.filter((event) => event.says && !cover.hides(event));
    if (fresh.length) announce(fresh.map((event) => context.say(event)).join(" "));
  }

  open() {
    if (this.#missing) this.#fetchEarlier();
    openDialog({ title: t("What happened"), draw: () => this.#draw() });
  }

  /** What came after that line, in the order in which it happened. @param {number} seen */
  openAfter(seen) {
    if (this.#missing > seen) this.#fetchEarlier();
    const draw = (/** @type {{close: () => void}} */ { close }) => [
      this.#earlier(seen),
      this.#list(this.#unbroken.filter(({ no }) => no > seen).reverse()),
      h(".form-end", null, h("button.btn.main", { onclick: close }, t("Back to the table"))),
    ];
    openDialog({ title: t("Since you last looked"), draw });
  }

  /** The number of the latest line. */
  get latest() {
    return [...this.#lines.keys()].reduce((one, other) => Math.max(one, other), 0);
  }

  /** The lines from the latest back, as far as none is missing. */
  get #unbroken() {
    const lines = [];
    let line = this.#lines.get(this.latest);
    for (; line; line = this.#lines.get(line.no - 1)) lines.push(line);
    return lines;
  }

  /** How many lines come before those. */
  get #missing() {
    return (this.#unbroken.at(-1)?.no ?? 1) - 1;
  }

  async #fetchEarlier() {
    const { id, frame, room } = this.#page;
    const lines = this.#lines;
    const query = {
      game_no: room.game_no,
      before: this.#missing + 1,
      ...(frame.seat !== null && { seat: frame.seat }),
    };
    [this.#fetching, this.#fault] = [true, ""];
    redrawDialogs();
    try {
      for (const line of (await get(`/api/rooms/${id}/log`, query)).lines) lines.set(line.no, line);
    } catch (error) {
      this.#fault = reason(error);
    }
    this.#fetching = false;
    redrawDialogs();
  }

  #draw() {
    const lines = this.#unbroken;
    if (!lines.some(({ says }) => says)) return t("Nothing yet.");
    return [
      h("small", null, t("Latest first")),
      this.#list(lines),
      this.#earlier(0),
      h("a.btn.small", { href: `/r/${this.#page.id}/replay` }, icon("chart"), t("Replay it from the start")),
    ];
  }

  /** @param {Line[]} lines */
  #list(lines) {
    const items = lines.map((line) => line.says && h("li", { key: line.no }, this.#page.context.say(line)));
    return h("ol.log.list", null, items);
  }

  /** The way to the lines that are still missing after this one. @param {number} first */
  #earlier(first) {
    const props = { disabled: this.#fetching, onclick: () => this.#fetchEarlier() };
    return [
      this.#fault && h("p.fault", { role: "alert" }, this.#fault),
      this.#missing > first && h("button.btn.small", props, t("Show earlier moves")),
    ];
  }
}
