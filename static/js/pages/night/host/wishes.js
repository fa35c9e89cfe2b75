/** Who is to sit apart, who together, and who stays at one table. */

import { Refusal } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { listed, plural, t } from "../../../lib/i18n.js";
import { openDialog } from "../../../ui/dialogs.js";
import { field, form, segments, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { byName } from "../people.js";

/** @import {WishInfo} from "types/night" */
/** @import {NightPage} from "../page.js" */

const KINDS = [
  { value: "apart", label: t("Keep apart") },
  { value: "together", label: t("Keep together") },
  { value: "stay", label: t("Stays put") },
];

/** @param {NightPage} page @param {WishInfo} wish */
function wording(page, { kind, guests, table }) {
  const names = listed(guests.map((guest) => page.guest(guest)?.name ?? ""));
  if (kind === "stay") return t("{name} stays at table {number}", { name: names, number: table ?? "" });
  return kind === "apart" ? t("{names} sit apart", { names }) : t("{names} sit together", { names });
}

/** @param {WishInfo} wish */
function whenUnmet({ unmet }) {
  const numbers = listed(unmet.map(String));
  return plural("Not met in sitting {numbers}", "Not met in sittings {numbers}", unmet.length, { numbers });
}

/** The wishes that the tables, as drawn or planned, go against. @param {NightPage} page */
export function unmetWishes(page) {
  const lines = (page.frame.you.wishes ?? [])
    .filter((wish) => wish.unmet.length)
    .map((wish) => {
      const text = h("span.grow", null, h("b", null, wording(page, wish)), h("small", null, whenUnmet(wish)));
      const row = h("button.list-row", { onclick: () => openWishes(page) }, icon("warning", "small bad"), text);
      return h("li", { key: wish.id }, row);
    });
  return lines.length > 0 && h("ul.panel.list.held-up", { "aria-label": t("Wishes that are not met") }, lines);
}

/** @param {NightPage} page */
export function openWishes(page) {
  /** @param {WishInfo} wish */
  function line(wish) {
    const text = wording(page, wish);
    const onclick = () => page.act({ type: "drop_wish", wish: wish.id });
    return h(
      "li.list-row",
      { key: wish.id },
      h("span.grow", null, text, wish.unmet.length > 0 && h("small.bad", null, whenUnmet(wish))),
      h("button.icon-btn", { onclick, "aria-label": t("Remove: {wish}", { wish: text }) }, icon("trash")),
    );
  }
  openDialog({
    title: t("Seating wishes"),
    draw() {
      const { wishes = [] } = page.frame.you;
      const { club } = page.night;
      return [
        wishes.length > 0 && h("ul.panel.list", null, wishes.map(line)),
        h("p", null, t("Wishes hold from the next time that you seat everyone.")),
        club && h("small", null, t("{club} remembers those of its members.", { club: club.name })),
        h("button.btn.main", { onclick: () => openNewWish(page) }, icon("plus"), t("Add a wish")),
      ];
    },
  });
}

/** @param {NightPage} page @param {string} [first] A guest who is ticked already. */
export function openNewWish(page, first) {
  const ticked = new Set(first ? [first] : []);
  let kind = "apart";

  /** @param {Record<string, string>} values */
  async function save({ table }) {
    const guests = [...ticked];
    if (guests.length < (kind === "stay" ? 1 : 2)) {
      const message = kind === "stay" ? t("Tick who stays there.") : t("Choose two or more different guests.");
      throw new Refusal({ code: "malformed", message });
    }
    if (kind === "stay") for (const guest of guests) await page.send({ type: "stay", guest, table: Number(table) });
    else await page.send({ type: kind === "apart" ? "keep_apart" : "keep_together", guests });
    dialog.close();
  }

  /** @param {import("types/night").GuestView} guest */
  function tick({ id, name }) {
    const onchange = () => ticked.delete(id) || ticked.add(id);
    return h(
      "label.tick.panel",
      { key: id },
      h("input", { type: "checkbox", checked: ticked.has(id), onchange }),
      name,
    );
  }

  const fields = () => [
    segments(t("Seating wish"), KINDS, kind, (value) => {
      kind = value;
      dialog.redraw();
    }),
    kind === "stay" && field(t("At table"), { name: "table", type: "number", min: 1, value: 1, required: true }),
    h(
      "fieldset.ticks",
      null,
      h("legend", null, t("Guests")),
      byName(page.night.guests.filter((guest) => guest.playing)).map(tick),
    ),
  ];
  const dialog = openDialog({ title: t("Seating wish"), draw: () => form(save, fields(), submitButton(t("Save"))) });
}
