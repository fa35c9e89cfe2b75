/** A player who is not at the table: a friend rolls for them, or they resign. */

import { openMenu } from "../../ui/dialogs.js";
import { choose } from "../../ui/prompts.js";
import { toast } from "../../ui/toasts.js";

/** @import MexicoScore from "./score.js" */

/** @param {MexicoScore} table */
export function absenceEntry(table) {
  return { icon: "leave", label: "Someone is absent, or leaving", run: () => openAbsence(table) };
}

/** @param {MexicoScore} table */
function openAbsence(table) {
  openMenu("Who is not playing on?", () =>
    table.tab.stillIn.map((seat) => ({
      label: table.context.names[seat],
      detail: `${moneyLeft(table, seat)} left`,
      run: () => decide(table, seat),
    })),
  );
}

/** @param {MexicoScore} table @param {number} seat */
function moneyLeft({ context, tab, view }, seat) {
  return context.money(tab.lives[seat] * view.increment);
}

/** @param {MexicoScore} table @param {number} seat @returns {Promise<void>} */
async function decide(table, seat) {
  const { name, player } = table.frame.room.seats[seat];
  const forfeit = `${moneyLeft(table, seat)} goes into the pot. This cannot be undone`;
  table.isDoubleTap("absent");
  const choice = await choose({
    title: `Without ${name}`,
    choices: [
      { value: "roll", label: "A friend rolls for them", detail: "They stay in, and can still win", tone: "main" },
      { value: "resign", label: `${name} resigns`, detail: forfeit, tone: "danger" },
    ],
  });
  // The answers open under the finger that chose the name.
  if (choice && table.isDoubleTap("absent")) return decide(table, seat);
  if (choice === "roll") toast(`Carry on, and tap ${name} when their roll loses.`);
  if (choice !== "resign") return;
  const { context, frame } = table;
  // A resignation that waited for a signal could land rounds later, or ahead of the entries before it.
  if (!context.online || table.unsent.length > 0) {
    toast(`That needs a signal. Roll for ${name} until it is back.`);
  } else if (frame.you.seats.includes(seat)) {
    context.room({ type: "resign", seat });
  } else if (!frame.you.host && frame.room.host_online) {
    toast(`Ask the host to do that: it is ${name}’s money.`);
  } else if (frame.you.host || (await context.room({ type: "take_host" }))) {
    context.room({ type: "remove", seat, player });
  }
}
