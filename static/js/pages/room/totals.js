/** The money of all the room's games, which counts those who have gone, so that it adds up to zero. */

import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";

/** @import {RoomPage} from "./page.js" */

/** The totals that a list of these seats would leave out. @param {RoomPage} page @param {{player: string}[]} listed */
export function otherNets({ room }, listed) {
  // A frame that an earlier release kept for no signal has none.
  return (room.nets ?? []).filter(({ player, net }) => net && !listed.some((seat) => seat.player === player));
}

/** @param {RoomPage} page */
export function whoPaysWhom({ room, context }) {
  if (!room.payments?.length) return null;
  // Nobody settles up with bots.
  const people = room.nets.filter(({ seat }) => seat === null || !room.seats[seat].bot);
  if (people.length < 2) return null;
  const name = (/** @type {string} */ id) => h("b", null, room.nets.find(({ player }) => player === id)?.name);
  const lines = room.payments.map(({ from, to, amount }) =>
    h(
      "li.row",
      null,
      h("span.grow", null, rich("{payer} pays {payee}", { payer: name(from), payee: name(to) })),
      h("b.hot", null, context.money(amount)),
    ),
  );
  return h(
    "section.payments.panel.padded.column",
    null,
    h("h2", null, t("Who pays whom")),
    h("ul.column", null, lines),
  );
}
