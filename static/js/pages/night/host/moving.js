/** The host's questions about who sits where. */

import { h } from "../../../lib/dom.js";
import { listed } from "../../../lib/i18n.js";
import { counted } from "../../../lib/text.js";
import { openMenu } from "../../../ui/dialogs.js";
import { choose } from "../../../ui/prompts.js";
import { byName } from "../guests.js";
import { MODES } from "../text.js";

/** @import {GuestInfo} from "types/night" */
/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page @param {GuestInfo} guest */
export function openMove(page, guest) {
  const to = (/** @type {number} */ table) => () => page.act({ type: "move", guest: guest.id, table });
  openMenu(`Seat ${guest.name} at`, () => {
    const { tables, phase } = page.night;
    const others = tables.filter((table) => table.number !== guest.table && !table.over);
    return [
      ...others.map((table) => {
        const seated = table.players.filter((player) => player.status !== "gone");
        const detail = [counted(seated.length, "player"), MODES[table.mode], table.room && table.stage];
        return { label: `Table ${table.number}`, detail: detail.filter(Boolean).join(" · "), run: to(table.number) };
      }),
      phase === "seating" && { label: "A new table", icon: "plus", run: to(tables.length + 1) },
      phase === "playing" && !others.length && { label: "No other table is playing" },
    ];
  });
}

/**
 * Before a sitting starts, when a move costs nothing and a host makes many.
 * @param {NightPage} page @param {GuestInfo} guest @param {{close: () => unknown}} sheet
 */
export function moveButtons(page, guest, sheet) {
  const { tables } = page.night;
  /** @param {string} label @param {number} table */
  function button(label, table) {
    function onclick() {
      sheet.close();
      page.act({ type: "move", guest: guest.id, table });
    }
    return table !== guest.table && h("button.btn.small", { onclick }, label);
  }
  return h(
    "fieldset.ticks.move-to",
    null,
    h("legend", null, "Move to"),
    tables.map(({ number }) => button(`Table ${number}`, number)),
    button("New table", tables.length + 1),
  );
}

/** @param {NightPage} page @param {GuestInfo} guest */
export function openSwap(page, guest) {
  openMenu(`Swap ${guest.name} with`, () =>
    byName(page.night.guests)
      .filter((other) => other.playing && other.table !== guest.table)
      .map((other) => ({
        label: other.name,
        detail: other.table ? `Table ${other.table}` : "No seat",
        run: () => page.act({ type: "swap", guest: guest.id, other: other.id }),
      })),
  );
}

/** @param {NightPage} page @param {GuestInfo[]} guests */
export async function openOwnTable(page, guests) {
  const mode = await choose({
    title: "Open another table",
    text: `${listed(guests.map((guest) => guest.name))} start this sitting from its first round.`,
    choices: page.game.modes.map((value) => ({ value, label: MODES[value] })),
  });
  if (mode) page.act({ type: "open_table", guests: guests.map((guest) => guest.id), mode });
}

/** @param {NightPage} page */
export async function drawTables(page) {
  if (!page.night.standings.length) return page.act({ type: "draw_tables" });
  const ways = /** @type {const} */ ([
    { value: "mix", label: "New opponents", detail: "As few as possible meet again" },
    { value: "standing", label: "By standing", detail: "The leaders share table 1" },
  ]);
  const choices = ways.map((way) => ({ ...way, tone: way.value === page.night.reseat ? "main" : undefined }));
  const reseat = await choose({ title: "Reseat everyone", choices });
  return reseat && page.act({ type: "draw_tables", reseat });
}
