/** Getting into a night: checking in, knocking, and personal links. */

import { get, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { comeIn, nameField } from "../../shared/access/arrival.js";
import { knock, knockBanner, waitingNotice } from "../../shared/access/knocks.js";
import { openMenu } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { largerSwitch } from "../../ui/larger-switch.js";
import { confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { byName } from "./people.js";
import { shape } from "./text.js";

/** @import {GuestView} from "types/night" */
/** @import {NightPage} from "./page.js" */

/** This phone's name in the night's club, once asked for. @type {string | null} */
let memberName = null;

/** @param {NightPage} page */
export function door(page) {
  const { night, game } = page;
  const hosts = night.guests.filter((guest) => guest.host).map((guest) => guest.name);
  if (night.club && memberName === null) askClub(page, night.club.id);
  return h(
    ".body.door",
    { key: "door" },
    h(
      "section.paper.welcome",
      null,
      h(".picture", null, page.art),
      h(
        "h2",
        null,
        plural("{names} invites you to {night}", "{names} invite you to {night}", hosts.length, {
          names: listed(hosts),
          night: night.title,
        }),
      ),
      h(
        "small",
        null,
        [game.title, shape(night), plural("{count} guest", "{count} guests", night.guests.length)].join(" · "),
      ),
    ),
    ownKnock(page),
    night.locked && !memberName ? h("p.panel.padded", null, t("The host has closed check-in.")) : checkInForm(page),
    largerSwitch(),
    h(
      ".pair",
      null,
      h("button.btn.small", { onclick: () => page.watch(true) }, t("Just watch")),
      h("button.btn.small", { onclick: () => openKnock(page) }, t("I’m on the list already")),
      h("a.btn.small", { href: `/n/${page.id}/tv` }, t("Show on a TV")),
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
  openMenu(t("Who are you?"), () =>
    byName(page.night.guests).map(({ id, name }) => ({
      label: name,
      run: () => knockAs(page, id).then(() => page.watch(false), complain),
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
      await knockAs(page, namesake.id);
    }
  }
  if (memberName) return form(checkIn, null, submitButton(t("Check in as {name}", { name: memberName })));
  return form(checkIn, nameField(), submitButton(t("Check in")));
}

/** @param {string} name */
function isNamesake(name) {
  return confirm({
    title: t("{name} is on the list", { name }),
    text: t("If that is you, the host can let this phone in."),
    yes: t("That’s me: ask the host"),
    no: t("I’m someone else"),
  });
}

/** @param {NightPage} page @returns {import("../../shared/access/knocks.js").Answer} */
const answerer = (page) => (knock, answer) => page.send({ type: "answer_knock", knock, ...answer });

/** @param {NightPage} page @param {GuestView} guest @returns {import("../../shared/access/links.js").Holder} */
export function linkHolder({ api, me }, { id, name }) {
  return { path: `${api}/links`, whose: { guest: id }, name, own: id === me?.id };
}

/** For a host. @param {NightPage} page */
export function knocksToAnswer(page) {
  const knocks = page.frame.you.knocks.flatMap(({ knock, guest }) => {
    const asked = page.guest(guest);
    return asked ? [{ id: knock, name: asked.name, phone: asked.phone, host: asked.host }] : [];
  });
  return knockBanner(knocks, answerer(page));
}

/** For the device that has knocked. @param {NightPage} page */
function ownKnock(page) {
  const [asked] = page.frame.you.knocks;
  const guest = asked && page.guest(asked.guest);
  if (!guest) return null;
  const sentences = [t("The host has been asked to let this phone in as {name}.", { name: guest.name })];
  if (guest.host && page.night.guests.every((other) => other === guest || !other.host)) {
    sentences.push(
      t("If you are the host, open the link that you kept, or the browser that you played in."),
      t("Failing that, give this page’s address to whoever runs the server: “cantina admin-link” makes a new link."),
    );
  }
  return waitingNotice(asked.knock, sentences, answerer(page));
}

/** Asks the hosts to let this phone in as that guest. Rejects with a `Refusal`. @param {NightPage} page @param {string} guest */
function knockAs(page, guest) {
  return knock(page.connection, { type: "night", action: { type: "knock", guest } });
}
