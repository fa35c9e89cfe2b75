/** Dialogs, which rise from the bottom on a phone, and stand in the middle of a wider screen. */

import { catchBack } from "../lib/back-button.js";
import { h, markFocus, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { newId } from "../lib/ids.js";
import { icon } from "./icons.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {{redraw: () => void, close: () => void, closed: Promise<void>, forEveryone: boolean, lasting: boolean}} Dialog */
/**
 * @typedef {object} Entry A line of a menu.
 * @property {string} label
 * @property {string} [icon]
 * @property {string} [detail]
 * @property {string} [href] Makes it a link.
 * @property {() => unknown} [run]
 * @property {boolean} [danger]
 * @property {boolean} [on] Makes it a switch.
 * @property {boolean} [stay] The menu stays open, as for a setting.
 */
/** @typedef {(Entry | false | null | undefined)[]} Entries */

/** @type {Set<Dialog>} */
const open = new Set();

const holdBack = catchBack(() => {
  const top = [...open].at(-1);
  top?.close();
  if (open.size) holdBack();
  return !!top;
});

/**
 * @param {object} content
 * @param {string | (() => string)} content.title
 * @param {(dialog: Dialog) => Child} content.draw
 * @param {() => string} [content.subtitle]
 * @param {() => Child} [content.action] A button beside the title.
 * @param {boolean} [content.wide]
 * @param {boolean} [content.forEveryone] It shows nothing private, and stays open when a shared phone is passed on.
 * @param {boolean} [content.lasting] It stays open when the page moves on to another screen.
 * @param {string} [content.fullScreen] The class of a dialog that fills the screen, and draws its own title and way out.
 * @returns {Dialog}
 */
export function openDialog({
  title,
  draw,
  subtitle,
  action,
  wide = false,
  forEveryone = false,
  lasting = false,
  fullScreen,
}) {
  const element = document.createElement("dialog");
  const refocus = markFocus(document.body);
  const titleId = `title-${newId()}`;
  element.className = wide ? "dialog wide" : "dialog";
  if (fullScreen) element.classList.add(fullScreen);
  else element.setAttribute("aria-labelledby", titleId);

  /** @type {Dialog} */
  const dialog = {
    forEveryone,
    lasting,
    redraw() {
      const heading = typeof title === "string" ? title : title();
      if (fullScreen) element.setAttribute("aria-label", heading);
      patch(
        element,
        !fullScreen &&
          h(
            ".dialog-head",
            null,
            h(".grow", null, h("h2", { id: titleId }, heading), subtitle && h("small", null, subtitle())),
            action?.(),
            h("button.icon-btn", { "aria-label": t("Close"), onclick: dialog.close }, icon("close")),
          ),
        h(".dialog-body", { tabindex: 0 }, draw(dialog)),
        h(".announcer.unseen", { "aria-live": "polite" }),
      );
    },
    close() {
      open.delete(dialog);
      element.close();
      // The close event comes later, and what it showed must not wait for that.
      element.remove();
    },
    closed: new Promise((resolve) => {
      element.addEventListener("close", () => {
        open.delete(dialog);
        element.remove();
        // What opened it may have gone meanwhile.
        refocus();
        resolve();
      });
    }),
  };

  // Only a press that began on the backdrop closes it, not a selection dragged out of a field.
  let pressed = /** @type {EventTarget | null} */ (null);
  element.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  element.addEventListener("click", (event) => event.target === element && pressed === element && dialog.close());

  document.body.append(element);
  dialog.redraw();
  open.add(dialog);
  element.showModal();
  holdBack();
  return dialog;
}

/** A live page calls this on each frame, so that what is open stays true. */
export function redrawDialogs() {
  for (const dialog of open) dialog.redraw();
}

export function closeDialogs() {
  for (const dialog of open) dialog.close();
}

/** For when the screen under them changes. */
export function closePassingDialogs() {
  for (const dialog of open) if (!dialog.lasting) dialog.close();
}

export function closePrivateDialogs() {
  for (const dialog of open) if (!dialog.forEveryone) dialog.close();
}

/** @param {Entries} entries @param {Dialog} [dialog] Closed when an entry is chosen. */
export function menuList(entries, dialog) {
  const lines = entries.filter((entry) => !!entry).map((entry) => h("li", null, menuLine(entry, dialog)));
  return lines.length > 0 && h("ul.menu", null, lines);
}

/** @param {Entry} entry @param {Dialog} [dialog] */
function menuLine(entry, dialog) {
  const onclick = () => {
    if (!entry.stay) dialog?.close();
    entry.run?.();
    if (entry.stay) dialog?.redraw();
  };
  return h(
    entry.href ? "a" : "button",
    { href: entry.href, class: { bad: entry.danger }, "aria-pressed": entry.on, onclick },
    entry.icon && icon(entry.icon),
    h("span.grow", null, entry.label, entry.detail && h("small", null, entry.detail)),
    entry.on !== undefined && h("span.tick", null, entry.on && icon("check", "small")),
  );
}

/** @param {string} title @param {() => Entries} entries */
export function openMenu(title, entries) {
  return openDialog({ title, draw: (dialog) => menuList(entries(), dialog) });
}
