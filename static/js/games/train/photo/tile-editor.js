/** Two rows of numbers, one for each half of a tile. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { openDialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";

/** @import {Tile} from "../tile.js" */

/**
 * @param {object} editing
 * @param {number} editing.highest
 * @param {(pips: Tile) => void} editing.keep
 * @param {Tile} [editing.pips] None for a new tile.
 * @param {() => void} [editing.remove]
 */
export function editTile({ highest, keep, pips, remove }) {
  /** @type {(number | null)[]} */
  const halves = pips ? [...pips] : [null, null];
  const numbers = [...Array(highest + 1).keys()];

  /** @param {string} name @param {number} side */
  const row = (name, side) => {
    const keys = numbers.map((number) => {
      const onclick = () => {
        halves[side] = number;
        dialog.redraw();
      };
      const face = h("span.half", { "data-number": number }, number);
      return h("button.key", { "aria-pressed": halves[side] === number, onclick }, face);
    });
    return h("div", { role: "group", "aria-label": name }, h("h3", null, name), h(".half-keys", null, keys));
  };

  /** @param {() => void} act */
  const closing = (act) => () => {
    dialog.close();
    act();
  };

  const dialog = openDialog({
    title: pips ? t("Change this tile") : t("Add a tile"),
    forEveryone: true,
    draw: () => [
      row(t("One half"), 0),
      row(t("The other half"), 1),
      h(
        ".form-end.tile-editor-end",
        null,
        remove && h("button.btn", { onclick: closing(remove) }, icon("trash"), t("Remove")),
        h(
          "button.btn.main.grow",
          { disabled: halves.includes(null), onclick: closing(() => keep(/** @type {Tile} */ (halves))) },
          t("Done"),
        ),
      ),
    ],
  });
  return dialog;
}
