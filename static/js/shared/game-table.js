import { patch } from "../lib/dom.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {StateFrame} from "types/room" */
/** @import {TableContext} from "./table-context.js" */

/**
 * @template View, [Action=any], [VisibleEvent=any]
 * @typedef {Omit<StateFrame, "view" | "legal" | "events"> & {view: View, legal: Action[], events: VisibleEvent[]}} GameFrame
 */
/**
 * @typedef {object} RoundResult
 * @property {string | number} key Differs from round to round. Each is shown until it is dismissed.
 * @property {string} title
 * @property {string} [subtitle]
 * @property {Child} body
 * @property {(view: any) => Child} [scene] Draws the finished table, from the view as the round ended.
 * @property {string} [ready] The label of the button that dismisses it.
 * @property {boolean} [quiet] The table shows it itself, so it opens only from the menu.
 */

/**
 * What each game's table.js, score.js and tv.js extend, and export as their default. Only `draw` is required.
 * @template View, [Action=any], [VisibleEvent=any]
 */
export class GameTable extends HTMLElement {
  frame = /** @type {GameFrame<View, Action, VisibleEvent>} */ (/** @type {unknown} */ (null));
  context = /** @type {TableContext} */ (/** @type {unknown} */ (null));
  /** The move that `send` has sent and the server has yet to answer. `draw` shows it as made. @type {Action | null} */
  sent = null;
  /** The move that this frame answers. It has been shown already, so is not animated again. @type {Action | null} */
  confirmed = null;
  /** What is left to do for a commit that has been drawn. @type {(() => void) | null} */
  #beforePaint = null;

  get view() {
    return this.frame.view;
  }

  /** Whether this phone holds entries that the room has yet to count, and that may change its result. */
  get hasUnsent() {
    return false;
  }

  /** Whether the hand in view is another's than in that frame. @param {GameFrame<View, Action, VisibleEvent> | null} previous */
  handChangedSince(previous) {
    const holder = (/** @type {Pick<StateFrame, "seat" | "room">} */ { seat, room }) =>
      [seat, room.seats[seat ?? -1]?.player].join();
    return !previous || holder(previous) !== holder(this.frame);
  }

  /** Hands the table a frame. @param {TableContext} context */
  show(context) {
    const previous = this.frame;
    if (context.frame !== previous) this.#finishShowing();
    this.context = context;
    this.frame = /** @type {GameFrame<View, Action, VisibleEvent>} */ (context.frame);
    if (this.frame !== previous) {
      this.confirmed = this.frame.ack ? this.sent : null;
      if (this.frame.ack || this.handChangedSince(previous) || this.frame.turn !== previous.turn) this.sent = null;
      this.receive(previous);
    }
    if (previous && this.frame.seq !== previous.seq) {
      // Drawing and laying out in one task would hold a slow phone up, and lay the page out twice.
      this.#beforePaint = () => {
        this.measure();
        if (!context.covered) this.animateEvents(this.frame.events, previous);
      };
      requestAnimationFrame(() => this.#finishShowing());
    }
    this.redraw();
    // A hidden page paints nothing, and still makes its sounds.
    if (document.hidden) this.#finishShowing();
  }

  #finishShowing() {
    const work = this.#beforePaint;
    this.#beforePaint = null;
    work?.();
  }

  /**
   * Makes a move, and draws it at once as `sent`. A refusal draws the table as it was. One move is sent at a time.
   * @param {Action & object} action @returns {Promise<boolean>} Whether it was stored.
   */
  async send(action) {
    if (this.sent) return false;
    this.sent = action;
    this.redraw();
    const stored = await this.context.act(action);
    if (this.sent === action) {
      this.sent = null;
      this.redraw();
    }
    return stored;
  }

  /** Call it when the table's own state, such as a selection, has changed. */
  redraw() {
    patch(this, this.draw());
    if (!this.#beforePaint) this.measure();
  }

  /** Does whatever needs the sizes of what has been drawn, before it is painted. */
  measure() {}

  /** A new frame is about to be drawn. @param {GameFrame<View, Action, VisibleEvent> | null} _previous */
  receive(_previous) {}

  /** Everything under the bar, the action buttons included. @returns {Child} */
  draw() {
    return null;
  }

  /** A commit has just been drawn. @param {VisibleEvent[]} _events @param {GameFrame<View, Action, VisibleEvent>} _previous */
  animateEvents(_events, _previous) {}

  /** The line under the game's name. */
  subtitle() {
    return "";
  }

  /** Stands in the bar in place of the turn and connection pill. @returns {Child} */
  pill() {
    return null;
  }

  /** Its own entries for the menu. @returns {import("../ui/dialogs.js").Entries} */
  menu() {
    return [];
  }

  /** What may be done under a shared phone's cover, with no hand in view. @returns {Child} */
  onCover() {
    return null;
  }

  /** How the last round ended. @returns {RoundResult | null} */
  roundResult() {
    return null;
  }

  /** What the end screen shows besides the winner and the standings. @returns {Child} */
  finalResult() {
    return null;
  }

  /** The score sheet, where the server's would be behind or out of reach. @returns {import("./score-sheet.js").Sheet | null} */
  ownSheet() {
    return null;
  }

  /** The host has asked to end the game. Resolves to true if the table has dealt with that in its own way. */
  async askBeforeEnding() {
    return false;
  }

  /** Points at the coach's move; its reason is shown already. @param {Action} _action */
  showHint(_action) {}
}

/** @typedef {GameTable<any>} AnyTable */

/**
 * Loads a game's script and styles, and makes its element, such as `<mexico-table>`.
 * @param {string} game @param {"table" | "score" | "tv" | "tv-score"} kind @returns {Promise<AnyTable>}
 */
export async function loadTable(game, kind) {
  const tag = `${game}-${kind}`;
  const [script] = await Promise.all([import(`../games/${game}/${kind}.js`), loadStyles(`games/${game}/${kind}.css`)]);
  if (!customElements.get(tag)) customElements.define(tag, script.default);
  const table = /** @type {AnyTable} */ (document.createElement(tag));
  table.classList.add("game-table");
  return table;
}

/** @param {string} path Under css/. */
export function loadStyles(path) {
  const href = new URL(`../../css/${path}`, import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}
