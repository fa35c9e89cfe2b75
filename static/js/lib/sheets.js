/** Dialogs: a sheet from the bottom on a phone, a box in the middle on a wider screen. */

import { h, markFocus, patch } from "./dom.js";
import { icon } from "./icons.js";
import { newId } from "./ids.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{redraw: () => void, close: () => void, closed: Promise<void>}} Sheet */
/**
 * @typedef {object} Entry A line of a menu.
 * @property {string} label
 * @property {string} [icon]
 * @property {string} [detail]
 * @property {string} [href] Makes it a link.
 * @property {() => unknown} [run]
 * @property {boolean} [danger]
 * @property {boolean} [stay] The menu stays open, as for a setting.
 */
/** @typedef {(Entry | false | null | undefined)[]} Entries */

/** @type {Set<Sheet>} */
const open = new Set();

/**
 * @param {{title: string | (() => string), draw: (sheet: Sheet) => Child, wide?: boolean}} content
 * @returns {Sheet}
 */
export function openSheet({ title, draw, wide = false }) {
  const dialog = document.createElement("dialog");
  const refocus = markFocus(document.body);
  const titleId = `title-${newId()}`;
  dialog.className = wide ? "sheet wide" : "sheet";
  dialog.setAttribute("aria-labelledby", titleId);

  /** @type {Sheet} */
  const sheet = {
    redraw() {
      const heading = typeof title === "string" ? title : title();
      patch(
        dialog,
        h(
          ".sheet-head",
          null,
          h("h2", { id: titleId }, heading),
          h("button.icon-btn", { "aria-label": "Close", onclick: sheet.close }, icon("close")),
        ),
        h(".sheet-body", { tabindex: 0 }, draw(sheet)),
        h(".announcer.unseen", { "aria-live": "polite" }),
      );
    },
    close() {
      open.delete(sheet);
      dialog.close();
    },
    closed: new Promise((resolve) => {
      dialog.addEventListener("close", () => {
        open.delete(sheet);
        dialog.remove();
        // What opened it may have gone meanwhile.
        refocus();
        resolve();
      });
    }),
  };

  // Only a press that began on the backdrop closes it, not a selection dragged out of a field.
  let pressed = /** @type {EventTarget | null} */ (null);
  dialog.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  dialog.addEventListener("click", (event) => event.target === dialog && pressed === dialog && sheet.close());

  document.body.append(dialog);
  sheet.redraw();
  open.add(sheet);
  dialog.showModal();
  return sheet;
}

/** A live page calls this on each frame, so that what is open stays true. */
export function redrawSheets() {
  for (const sheet of open) sheet.redraw();
}

export function closeSheets() {
  for (const sheet of open) sheet.close();
}

/** @param {Entries} entries @param {Sheet} [sheet] Closed when an entry is chosen. */
export function menuList(entries, sheet) {
  const lines = entries.filter((entry) => !!entry).map((entry) => h("li", null, menuLine(entry, sheet)));
  return lines.length > 0 && h("ul.menu", null, lines);
}

/** @param {Entry} entry @param {Sheet} [sheet] */
function menuLine(entry, sheet) {
  const onclick = () => {
    if (!entry.stay) sheet?.close();
    entry.run?.();
    if (entry.stay) sheet?.redraw();
  };
  return h(
    entry.href ? "a" : "button",
    { href: entry.href, class: { bad: entry.danger }, onclick },
    entry.icon && icon(entry.icon),
    h("span.grow", null, entry.label, entry.detail && h("small", null, entry.detail)),
  );
}

/** @param {string} title @param {() => Entries} entries */
export function openMenu(title, entries) {
  return openSheet({ title, draw: (sheet) => menuList(entries(), sheet) });
}
