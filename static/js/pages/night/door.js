/** What someone who has not checked in sees first: a name and one tap. */

import { get, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { counted } from "../../lib/text.js";
import { comeIn, nameField } from "../../shared/arrival.js";
import { openMenu } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { confirm } from "../../ui/prompts.js";
import { byName } from "./people.js";
import { shape } from "./text.js";

/** @import {NightPage} from "./page.js" */

/** This phone's name in the night's club, once asked for. @type {string | null} */
let memberName = null;

/** @param {NightPage} page */
export function door(page) {
  const { night, game } = page;
  const hosts = night.guests.filter((guest) => guest.host).map((guest) => guest.name);
  const knock = page.frame.you.knocks[0];
  if (night.club && memberName === null) askClub(page, night.club.id);
  return h(
    ".body.door",
    { key: "door" },
    h(
      "section.paper.welcome",
      null,
      h(".picture", null, page.art),
      h("h2", null, `${listed(hosts)} ${hosts.length > 1 ? "invite" : "invites"} you to ${night.title}`),
      h("small", null, [game.title, shape(night), counted(night.guests.length, "guest")].join(" · ")),
    ),
    knock &&
      h(
        "p.panel.padded.lit",
        { role: "status" },
        `The host has been asked to let this phone in as ${page.guest(knock.guest)?.name}.`,
      ),
    night.locked && !memberName ? h("p.panel.padded", null, "The host has closed check-in.") : checkInForm(page),
    h(
      ".pair",
      null,
      h("button.btn.small", { onclick: () => page.watch(true) }, "Just watch"),
      h("button.btn.small", { onclick: () => openKnock(page) }, "I’m on the list already"),
      h("a.btn.small", { href: `/n/${page.id}/tv` }, "Show on a TV"),
    ),
  );
}

/** @param {NightPage} page @param {string} club */
async function askClub(page, club) {
  memberName = "";
  // Anyone from outside the club is refused, and types a name.
  const seen = await get(`/api/clubs/${club}`).catch(() => null);
  memberName = seen?.members.find((/** @type {{id: string}} */ member) => member.id === seen.you)?.name ?? "";
  page.redraw();
}

/** @param {NightPage} page */
export function openKnock(page) {
  openMenu("Who are you?", () =>
    byName(page.night.guests).map(({ id, name }) => ({
      label: name,
      run: () => page.act({ type: "knock", guest: id }).then(() => page.watch(false)),
    })),
  );
}

/** @param {NightPage} page */
function checkInForm(page) {
  /** @param {Record<string, string>} values */
  async function checkIn({ name = memberName ?? "" }) {
    try {
      await comeIn(`${page.api}/guests`, name, page.connection);
    } catch (error) {
      const namesake = error instanceof Refusal && page.guest(error.details.guest);
      if (!namesake || !(await isNamesake(namesake.name))) throw error;
      await page.send({ type: "knock", guest: namesake.id });
    }
  }
  if (memberName) return form(checkIn, null, submitButton(`Check in as ${memberName}`));
  return form(checkIn, nameField(), submitButton("Check in"));
}

/** @param {string} name */
function isNamesake(name) {
  return confirm({
    title: `${name} is on the list`,
    text: "If that is you, the host can let this phone in.",
    yes: "That’s me: ask the host",
    no: "I’m someone else",
  });
}
