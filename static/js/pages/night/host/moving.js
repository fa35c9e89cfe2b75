/** The host's questions about who sits where. */

import { h } from "../../../lib/dom.js";
import { listed, t } from "../../../lib/i18n.js";
import { openMenu } from "../../../ui/dialogs.js";
import { choose, confirm } from "../../../ui/prompts.js";
import { byName } from "../people.js";
import { MODES, playerCount, present, tableName } from "../text.js";

/** @import {GuestView} from "types/night" */
/** @import {NightPage} from "../page.js" */

/** @param {NightPage} page @param {GuestView} guest */
export function openMove(page, guest) {
  const to = (/** @type {number} */ table) => () => move(page, guest, table);
  openMenu(t("Which table for {name}?", { name: guest.name }), () => {
    const { tables, phase } = page.night;
    const others = tables.filter((table) => table.number !== guest.table && !table.over);
    return [
      ...others.map((table) => {
        const detail = [playerCount(present(table).length), MODES[table.mode], table.room && table.stage];
        return { label: tableName(table.number), detail: detail.filter(Boolean).join(" · "), run: to(table.number) };
      }),
      phase === "seating" && { label: t("A new table"), icon: "plus", run: to(tables.length + 1) },
      phase === "playing" && !others.length && { label: t("No other table is playing") },
    ];
  });
}

/**
 * In a sitting under way, the host is first told what it does to the results.
 * @param {NightPage} page @param {GuestView} guest @param {number} to
 */
async function move(page, { id, name }, to) {
  const old = page.night.tables.find(({ players }) => players.some((each) => each.guest === id && each.place !== null));
  if (old && old.number !== to) {
    const from = old.number;
    const stayers = present(old).filter((each) => each.guest !== id);
    const sentences = [
      t("{name} counts at table {to} only, and takes along the scores of the rounds finished at table {from}.", {
        name,
        from,
        to,
      }),
      t("Table {from} is ranked without {name}.", { name, from }),
      !old.over && stayers.length < 2 && t("That ends its game, since only one player is left."),
    ];
    const title = t("Move {name} to table {number}?", { name, number: to });
    if (!(await confirm({ title, text: sentences.filter(Boolean).join(" "), yes: t("Move them") }))) return;
  }
  page.act({ type: "move", guest: id, table: to });
}

/**
 * Before a sitting starts, when a move costs nothing and a host makes many.
 * @param {NightPage} page @param {GuestView} guest @param {{close: () => unknown}} dialog
 */
export function moveButtons(page, guest, dialog) {
  const { tables } = page.night;
  /** @param {string} label @param {number} table */
  function button(label, table) {
    function onclick() {
      dialog.close();
      page.act({ type: "move", guest: guest.id, table });
    }
    return table !== guest.table && h("button.btn.small", { onclick }, label);
  }
  return h(
    "fieldset.ticks.move-to",
    null,
    h("legend", null, t("Move to")),
    tables.map(({ number }) => button(tableName(number), number)),
    button(t("New table"), tables.length + 1),
  );
}

/** @param {NightPage} page @param {GuestView} guest */
export function openSwap(page, guest) {
  openMenu(t("Swap {name} with", { name: guest.name }), () =>
    byName(page.night.guests)
      .filter((other) => other.playing && other.table !== guest.table)
      .map((other) => ({
        label: other.name,
        detail: other.table ? tableName(other.table) : t("No seat"),
        run: () => page.act({ type: "swap", guest: guest.id, other: other.id }),
      })),
  );
}

/** @param {NightPage} page @param {GuestView[]} guests */
export async function openOwnTable(page, guests) {
  const mode = await choose({
    title: t("Open another table"),
    text: t("{names} start this sitting from its first round.", { names: listed(guests.map((guest) => guest.name)) }),
    choices: page.game.modes.map((value) => ({ value, label: MODES[value] })),
  });
  if (mode) page.act({ type: "open_table", guests: guests.map((guest) => guest.id), mode });
}

/** Tables that are on the guests' cards need no looking over first. @param {import("types/night").NightView} night */
export function nextDraw({ printed, phase }) {
  return /** @type {const} */ ({ type: "draw_tables", draft: !printed || phase === "seating" });
}

/** @param {NightPage} page */
export async function drawTables(page) {
  const { night } = page;
  const again = {
    title: t("Draw the tables afresh?"),
    text: t("The print pack will no longer match."),
    yes: t("Redraw"),
  };
  if (night.printed && night.phase === "seating" && !(await confirm(again))) return null;
  if (night.phase !== "seating" || !night.standings.length) return page.workOut(nextDraw(night));
  const ways = /** @type {const} */ ([
    { value: "mix", label: t("New opponents"), detail: t("As few as possible meet again") },
    { value: "standing", label: t("By standing"), detail: t("The leaders share table 1") },
  ]);
  const choices = ways.map((way) => ({ ...way, tone: way.value === night.reseat ? "main" : undefined }));
  const reseat = await choose({ title: t("Reseat everyone"), choices });
  return reseat && page.workOut({ type: "draw_tables", reseat, draft: true });
}
