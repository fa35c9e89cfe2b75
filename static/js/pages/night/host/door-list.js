/** The host's list at the door, with a tick for who has arrived and one for who has paid. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../ui/icons.js";
import { confirm } from "../../../ui/prompts.js";
import { doorsAreOpen } from "../clock.js";

/** @import {Child} from "../../../lib/dom.js" */
/** @import {GuestView} from "types/night" */
/** @import {NightPage} from "../page.js" */

/** It stays once the last guest is ticked, so that a wrong tick can be taken back. */
let expectedSomebody = false;

/** @param {NightPage} page */
function columns({ night }) {
  expectedSomebody ||= night.counts.expected > 0;
  return { arrived: expectedSomebody && night.phase !== "finished", paid: night.fee > 0 };
}

/** @param {NightPage} page */
export function hasTicks(page) {
  const { arrived, paid } = columns(page);
  return page.isHost && (arrived || paid);
}

/** @param {string} label @param {string} whole For a screen reader. @param {boolean} checked @param {() => unknown} onclick */
export function tickBox(label, whole, checked, onclick) {
  const props = { role: "checkbox", "aria-checked": checked, "aria-label": whole, onclick };
  return h("button.door-tick", props, h("span", null, checked && icon("check")), label);
}

/** @param {NightPage} page @param {GuestView} guest @returns {Child} */
export function ticks(page, guest) {
  const { name } = guest;
  /** @param {"arrived" | "paid"} what @param {string} label @param {string} whole */
  function box(what, label, whole) {
    const atTheDoor = () => what === "paid" && !guest.paid && columns(page).arrived && doorsAreOpen(page);
    const onclick = () =>
      page.act({ type: "tick", guests: [guest.id], [what]: !guest[what], ...(atTheDoor() && { arrived: true }) });
    return columns(page)[what] && tickBox(label, whole, guest[what], onclick);
  }
  return [
    box("arrived", t("Arrived"), t("Arrived: {name}", { name })),
    box("paid", t("Paid"), t("Paid: {name}", { name })),
  ];
}

/** @param {NightPage} page */
export function tickEveryone(page) {
  const { guests } = page.night;
  const expected = guests.filter((guest) => !guest.arrived);
  const owing = guests.filter((guest) => !guest.paid && (guest.played || (guest.playing && guest.arrived)));
  /** @param {"arrived" | "paid"} what @param {GuestView[]} some @param {string} label @param {string} title */
  function button(what, some, label, title) {
    async function onclick() {
      if (await confirm({ title, yes: t("Tick them all") })) {
        page.act({ type: "tick", guests: some.map((guest) => guest.id), [what]: true });
      }
    }
    return columns(page)[what] && some.length > 1 && h("button.btn.small.grow", { onclick }, label);
  }
  return h(
    ".row.tick-all",
    null,
    button("arrived", expected, t("Everyone is here"), t("Is everyone here?")),
    button("paid", owing, t("Everyone has paid"), t("Has everyone who is here paid?")),
  );
}
