/** What a tap or a drop does, on a card, a slot, a meld or a pile. */

import { t } from "../../lib/i18n.js";
import { toast } from "../../ui/toasts.js";
import { meldName } from "./card.js";
import { addTo, discard } from "./moves.js";
import { bestSlot } from "./slots.js";

/** @import {Draw} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import {Slot} from "./slots.js" */
/** @import PokerTable from "./table.js" */

/** @param {PokerTable} table @param {Held} held */
export function tapCard(table, held) {
  const { hand } = table;
  const moves = table.arranging && hand.picked.length > 0 && !held.picked;
  table.change(() => {
    if (!moves) {
      held.picked = !held.picked;
      return;
    }
    hand.move(table.shown, hand.picked, held);
    hand.pickOnly([]);
  });
}

/** @param {PokerTable} table @param {Slot} slot */
export function tapSlot(table, slot) {
  const { picked } = table.hand;
  if (picked.length) keep(table, picked, picked.every((held) => held.slot === slot.number) ? null : slot.number);
  else if (slot.held.length) table.change(() => table.hand.pickOnly(slot.held));
  else toast(t("Tap some of your cards first, and then this slot."));
}

/** @param {PokerTable} table @param {number} index */
export function tapMeld(table, index, these = table.inPlay) {
  if (these.length === 1 && table.step && table.view.drawn) addTo(table, these[0], index);
  else toast(meldName(table.view.melds[index], table.context));
}

/** @param {PokerTable} table @param {Draw["from"]} from */
export function tapPile(table, from) {
  if (from === "discard" && table.step && table.view.drawn && table.inPlay.length === 1)
    discard(table, table.inPlay[0]);
  else table.move({ type: "draw", from });
}

/** @param {PokerTable} table @param {Held[]} these @param {number | null} number The slot, or null to put them back. */
export function keep(table, these, number) {
  table.change(() => {
    table.hand.setAside(these, number);
    table.coached = "";
  });
}

/** @param {PokerTable} table @param {Held[]} these */
export async function keepInBest(table, these) {
  if (table.context.online) await table.weigh(these);
  if (holds(table, these)) keep(table, these, bestSlot(table.slots, these, table.checker).number);
}

/** Whether cards that were taken up a moment ago are still in this hand. @param {PokerTable} table @param {Held[]} these */
function holds(table, these) {
  return these.every((held) => table.hand.held.includes(held));
}

/** @param {PokerTable} table @param {boolean} on */
export function arrange(table, on) {
  table.change(() => {
    table.arranging = on;
  });
}

/** @param {PokerTable} table @param {Held[]} these @param {string} over */
export function carry(table, these, over) {
  const held = holds(table, these);
  table.lifted = held ? these : [];
  table.dropOn = held ? over : "";
  table.redraw();
}

/** @param {PokerTable} table @param {Held[]} these @param {string} on A `data-drop`, such as "slot:2". */
export function drop(table, these, on) {
  if (!holds(table, these)) return;
  const [place, number] = on.split(":");
  const target = place === "held" && table.shown.find((held) => held.id === Number(number));
  if (target) table.change(() => table.hand.move(table.shown, these, target));
  if (place === "slot") keep(table, these, Number(number));
  if (place === "meld") tapMeld(table, Number(number), these);
  if (place === "discard" && table.canDiscard(these)) discard(table, these[0]);
}
