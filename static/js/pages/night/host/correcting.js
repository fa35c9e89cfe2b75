/** A host's changes to a table that has stopped. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { openDialog } from "../../../ui/dialogs.js";
import { field, form, submitButton } from "../../../ui/forms.js";
import { toast } from "../../../ui/toasts.js";

/** @import {TableInfo} from "types/night" */
/** @import {NightPage} from "../page.js" */

/** For a real table that was stopped with scores missing. @param {NightPage} page @param {string} room */
export async function enterScores(page, room) {
  if (await page.act({ type: "reopen_table", room })) location.assign(`/r/${room}`);
}

/** For a table that played on screen. @param {NightPage} page @param {TableInfo} table */
export function openCorrection(page, { number, room, players }) {
  const guests = players.filter((player) => player.guest && player.place !== null);
  const fields = guests.map(({ guest, name, total, as_played }) =>
    field(name, {
      name: guest,
      value: total,
      type: "number",
      min: 0,
      required: true,
      help: as_played === undefined ? undefined : t("The game counted {total}", { total: as_played }),
    }),
  );
  openDialog({
    title: t("Correct table {number}", { number }),
    draw: ({ close }) =>
      form(
        async (typed) => {
          // Only what was changed, so that a co-host's correction meanwhile is not undone.
          const changed = guests.filter(({ guest, total }) => Number(typed[guest ?? ""]) !== total);
          const totals = Object.fromEntries(changed.map(({ guest }) => [guest, Number(typed[guest ?? ""])]));
          if (changed.length) {
            await page.send({ type: "correct", room: room ?? "", totals });
            toast(t("Table {number} is corrected.", { number }));
          }
          close();
        },
        [
          h("p", null, t("The standings follow these totals. Everyone sees what the game counted, too.")),
          h(".totals", null, fields),
        ],
        submitButton(t("Save")),
      ),
  });
}
