/** Adding members to a club. */

import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { RosterField } from "../../shared/roster-field.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";

/** @param {import("./page.js").ClubPage} page @param {(added: {id: string}[]) => void} [then] */
export function openAddMembers(page, then) {
  const roster = new RosterField(() => page.active.map(({ name }) => name));
  const id = newId();

  async function add() {
    const { names } = await roster.read();
    const added = names.length ? await page.post("/members", { id: `${id} ${names.length}`, names }) : [];
    dialog.close();
    then?.(added);
  }

  const dialog = openDialog({
    title: t("Add members"),
    draw: () =>
      form(add, roster.draw(t("Names"), { required: true, autofocus: true }), submitButton(t("Add to the club"))),
  });
}
