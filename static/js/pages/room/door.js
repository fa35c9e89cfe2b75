/** What someone with no seat sees first: a name and one tap. */

import { h } from "../../lib/dom.js";
import { listed, plural, t } from "../../lib/i18n.js";
import { comeIn, nameField } from "../../shared/access/arrival.js";
import { openMenu } from "../../ui/dialogs.js";
import { form, submitButton } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { largerSwitch } from "../../ui/larger-switch.js";
import { knockOn, ownKnock } from "./access.js";
import { rulesInShort } from "./lobby.js";

/** @import {RoomPage} from "./page.js" */

const MOST_NAMED = 5;

/** @param {RoomPage} page */
export function door(page) {
  const { room, game } = page;
  const names = room.seats.filter((seat) => seat.status !== "removed").map((seat) => seat.name);
  const few =
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), plural("{count} more", "{count} more", names.length - MOST_NAMED)]
      : names;
  const doing = {
    lobby: t("At the table: {names}.", { names: listed(few) }),
    playing: t("Playing now: {names}.", { names: listed(few) }),
    over: t("They have just played: {names}.", { names: listed(few) }),
  }[room.phase];
  const closed = page.arranged
    ? t("The night’s host seats this table. Check in on the night’s page.")
    : room.locked && t("The host has locked this room, so there are no new seats.");
  const knock = ownKnock(page);
  const seats = () =>
    page.room.seats.map(
      ({ name, status }, seat) => status !== "removed" && { label: name, run: () => knockOn(page, seat) },
    );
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
        room.host_name ? t("{name} invites you to {game}", { name: room.host_name, game: game.title }) : game.title,
      ),
      names.length > 0 && h("p", null, doing),
      h("small", null, rulesInShort(room).join(" · ")),
    ),
    knock,
    closed ? h("p.panel.padded", null, closed) : seatForm(page, !!knock),
    largerSwitch(),
    h(
      ".pair",
      null,
      h("button.btn.small", { onclick: () => page.watch(true) }, t("Just watch")),
      room.parent
        ? h("a.btn.small", { href: room.parent.path }, page.arranged ? t("Go to the night") : t("Go to the club"))
        : h("button.btn.small", { onclick: () => openMenu(t("Which seat?"), seats) }, t("I already have a seat")),
      h("a.btn.small", { href: `/r/${page.id}/rules` }, icon("book"), t("How to play")),
      h("a.btn.small", { href: `/r/${page.id}/tv` }, icon("tv"), t("Show on a TV")),
    ),
  );
}

/** @param {RoomPage} page @param {boolean} waiting For the host's answer, so that a new seat is the second choice. */
function seatForm(page, waiting) {
  /** @param {Record<string, string>} values */
  const sit = ({ name }) => comeIn(`/api/rooms/${page.id}/seats`, name, page.connection);
  const late = page.room.phase === "playing" && page.room.mode === "play";
  const help = late
    ? page.game.for_money
      ? t("You play from the next game.")
      : t("You play from the next deal.")
    : undefined;
  const fields = form(sit, nameField(help), submitButton(t("Take a seat")));
  return waiting ? h("details", { key: "instead" }, h("summary", null, t("Take a new seat instead")), fields) : fields;
}
