/** Adding members to a club. */

import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { RosterField } from "../../shared/roster-field.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { bringBooks } from "./books/open.js";

/** @param {import("./page.js").ClubPage} page @param {(added: {id: string}[]) => void} [then] */
export function openAddMembers(page, then) {
  const importing = page.me?.admin && !then;
  const aboutAmounts = importing ? t("Its balances come next, for you to check.") : undefined;
  const roster = new RosterField(() => page.active.map(({ name }) => name), aboutAmounts);
  const id = newId();

  async function add() {
    const { names } = await roster.read();
    const added = names.length ? await page.post("/members", { id: `${id} ${names.length}`, names }) : [];
    dialog.close();
    then?.(added);
    if (importing && roster.withAmounts) bringBooks(page, roster.withAmounts);
  }

  const dialog = openDialog({
    title: t("Add members"),
    draw: () =>
      form(add, roster.draw(t("Names"), { required: true, autofocus: true }), submitButton(t("Add to the club"))),
  });
}
