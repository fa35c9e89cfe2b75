/** The keyboard in the grid: what is being typed, where each key leads, pasting, and undoing. */

import { t } from "../../../lib/i18n.js";
import { toast } from "../../../ui/toasts.js";
import { TOTAL } from "./sheet.js";

/** @import {GridPage} from "./page.js" */
/** @typedef {{sheet: import("./sheet.js").Sheet, round: number, seat: number}} Cell */

/** @param {Cell} cell */
function idOf({ sheet, round, seat }) {
  return `cell-${sheet.room}-${round}-${seat}`;
}

/** Down each column, and then on to the next. @param {import("./sheet.js").Sheet} sheet @returns {Cell[]} */
function cellsOf(sheet) {
  return sheet.columns.flatMap((round) => sheet.seats.map((seat) => ({ sheet, round, seat })));
}

/** @param {Cell} cell */
function isAwaited({ sheet, round, seat }) {
  return sheet.missing(round).includes(seat);
}

export class Typing {
  /** What a phone enters meanwhile does not disturb it. @type {{id: string, text: string, seen: string | null} | null} */
  #edit = null;
  /** @type {(Cell & {was: string})[]} */
  #history = [];
  /** The cell that had the cursor last, and what it held then. @type {{input: HTMLInputElement, text: string} | null} */
  #resting = null;
  #page;

  /** @param {GridPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** The props of a cell's input. @param {Cell} cell */
  props(cell) {
    const { sheet, round, seat } = cell;
    const id = idOf(cell);
    return {
      id,
      value: this.#edit?.id === id ? this.#edit.text : sheet.text(round, seat),
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => this.#select(target),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        const seen = this.#edit?.id === id ? this.#edit.seen : (sheet.mark(round, seat)?.id ?? null);
        this.#edit = { id, text: target.value, seen };
      },
      onblur: () => this.#commit(cell),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, cell),
      onpaste: (/** @type {ClipboardEvent} */ event) => this.#paste(event, cell),
    };
  }

  /** A score that arrives under the cursor is selected, or the host's 12 would turn a phone's 9 into 912. */
  afterDraw() {
    const { input, text } = this.#resting ?? {};
    if (input === document.activeElement && !this.#edit && input.value !== text) this.#select(input);
  }

  /** @param {HTMLInputElement} input */
  #select(input) {
    this.#resting = { input, text: input.value };
    input.select();
  }

  /** @param {Cell} cell */
  #commit(cell) {
    const edit = this.#edit;
    if (edit?.id !== idOf(cell)) return;
    this.#edit = null;
    this.#write(cell, edit.text, edit.seen);
  }

  /** @param {Cell} cell @param {string} text @param {string | null} [seen] */
  #write(cell, text, seen = cell.sheet.mark(cell.round, cell.seat)?.id ?? null) {
    const { sheet, round, seat } = cell;
    this.#history.push({ ...cell, was: sheet.text(round, seat) });
    if (!text.trim() && round !== TOTAL && sheet.saved(round, seat)) {
      toast(t("A saved score can be changed, but not emptied. Type – for a round that was missed."));
    }
    sheet.enter(round, seat, text, seen);
    this.#restore(cell);
  }

  /** @param {Cell} cell */
  #restore(cell) {
    const input = inputOf(cell);
    if (input) input.value = cell.sheet.text(cell.round, cell.seat);
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #press(event, cell) {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const undoing = (ctrlKey || metaKey) && key.toLowerCase() === "z";
    if (isComposing) return;
    if (key === "Escape" || (undoing && this.#edit)) {
      this.#edit = null;
      this.#restore(cell);
      focus(cell);
    } else if (undoing) {
      this.#undo();
    } else if (key === "/") {
      this.#page.findGuest();
    } else if (/^(Enter|Arrow|Page)/.test(key)) {
      const { sheet, round, seat } = cell;
      const refused = sheet.draft(round, seat);
      // Enter on a score that was refused insists on it.
      if (key === "Enter" && !this.#edit && refused?.fault) this.#write(cell, refused.text);
      this.#commit(cell);
      focus(this.#next(key === "Enter" && shiftKey ? "ArrowUp" : key, cell) ?? cell);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string} key @param {Cell} cell @returns {Cell | undefined} */
  #next(key, cell) {
    const { sheet, round, seat } = cell;
    const { sheets } = this.#page;
    const [row, column, table] = [sheet.seats.indexOf(seat), sheet.columns.indexOf(round), sheets.indexOf(sheet)];
    const at = (/** @type {number} */ down, /** @type {number} */ across) => {
      const to = { sheet, seat: sheet.seats[row + down], round: sheet.columns[column + across] };
      return to.seat === undefined || to.round === undefined ? undefined : to;
    };
    const into = (/** @type {number} */ step) => {
      const cells = cellsOf(sheets[(table + step + sheets.length) % sheets.length]);
      return cells.find(isAwaited) ?? cells[0];
    };
    /** The first score that is still to come, from this column on and then round the tables. */
    const onward = () => {
      const own = cellsOf(sheet);
      const others = [...sheets.slice(table + 1), ...sheets.slice(0, table)].flatMap(cellsOf);
      return [...own.filter((each) => each.round > round), ...others, ...own].find(isAwaited);
    };
    /** @type {Record<string, () => Cell | undefined>} */
    const moves = {
      Enter: () => at(1, 0) ?? onward(),
      ArrowDown: () => at(1, 0) ?? into(1),
      ArrowUp: () => at(-1, 0),
      ArrowRight: () => at(0, 1),
      ArrowLeft: () => at(0, -1),
      PageDown: () => into(1),
      PageUp: () => into(-1),
    };
    return moves[key]?.();
  }

  #undo() {
    const last = this.#history.pop();
    if (!last || !this.#page.sheets.includes(last.sheet)) return;
    this.#write(last, last.was);
    this.#history.pop();
    focus(last);
  }

  /** A block from a spreadsheet fills the cells below and to the right. @param {ClipboardEvent} event @param {Cell} cell */
  #paste(event, { sheet, round, seat }) {
    const text = event.clipboardData?.getData("text").replace(/[\r\n]+$/, "") ?? "";
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const rows = text.split(/\r\n?|\n/).map((line) => line.split("\t"));
    const [seats, rounds] = [
      sheet.seats.slice(sheet.seats.indexOf(seat)),
      sheet.columns.slice(sheet.columns.indexOf(round)),
    ];
    if (rows.length > seats.length || rows.some((row) => row.length > rounds.length)) {
      toast(t("That block does not fit this table from here, so nothing was pasted."));
      return;
    }
    this.#edit = null;
    for (const [down, row] of rows.entries()) {
      for (const [across, each] of row.entries()) {
        if (each.trim()) this.#write({ sheet, round: rounds[across], seat: seats[down] }, each);
      }
    }
  }

  /** The first score that is still to come: of one seat, or else of any table. @param {Omit<Cell, "round">} [row] */
  start(row) {
    const cells = row ? cellsOf(row.sheet).filter(({ seat }) => seat === row.seat) : this.#page.sheets.flatMap(cellsOf);
    const first = cells.find(isAwaited) ?? cells[0];
    if (first) focus(first);
  }
}

/** @param {Cell} cell */
function inputOf(cell) {
  return /** @type {HTMLInputElement | null} */ (document.getElementById(idOf(cell)));
}

/** @param {Cell} cell */
function focus(cell) {
  inputOf(cell)?.focus();
  inputOf(cell)?.select();
}
