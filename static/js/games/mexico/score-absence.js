/** A player who is not at the table: a friend rolls for them, or they resign. */

import { t } from "../../lib/i18n.js";
import { openMenu } from "../../ui/dialogs.js";
import { choose } from "../../ui/prompts.js";
import { toast } from "../../ui/toasts.js";

/** @import MexicoScore from "./score.js" */

/** @param {MexicoScore} table */
export function absenceEntry(table) {
  return { icon: "leave", label: t("Someone is absent, or leaving"), run: () => openAbsence(table) };
}

/** @param {MexicoScore} table */
function openAbsence(table) {
  openMenu(t("Who is not playing on?"), () =>
    table.stillIn.map((seat) => ({
      label: table.context.names[seat],
      detail: t("{amount} left", { amount: moneyLeft(table, seat) }),
      run: () => decide(table, seat),
    })),
  );
}

/** @param {MexicoScore} table @param {number} seat */
function moneyLeft({ context, view }, seat) {
  return context.money(view.lives[seat] * view.increment);
}

/** @param {MexicoScore} table @param {number} seat */
async function decide(table, seat) {
  const { name, player } = table.frame.room.seats[seat];
  const forfeit = t("{amount} goes into the pot. This cannot be undone", { amount: moneyLeft(table, seat) });
  const choice = await choose({
    title: t("Without {name}", { name }),
    choices: [
      {
        value: "roll",
        label: t("A friend rolls for them"),
        detail: t("They stay in, and can still win"),
        tone: "main",
      },
      { value: "resign", label: t("{name} resigns", { name }), detail: forfeit, tone: "danger" },
    ],
  });
  if (choice === "roll") toast(t("Carry on, and tap {name} when their roll loses.", { name }));
  if (choice !== "resign") return;
  const { context, frame } = table;
  // One that is not queued with the entries could land rounds later, or ahead of those before it.
  if (table.mustQueue && !table.isAtNight && (frame.you.host || frame.you.seats.includes(seat))) {
    table.resign(seat);
  } else if (!context.online || table.hasUnsent) {
    toast(t("That needs a signal. Roll for {name} until it is back.", { name }));
  } else if (frame.you.seats.includes(seat)) {
    context.room({ type: "resign", seat });
  } else if (!frame.you.host && frame.room.host_online) {
    toast(t("Ask the host to do that: it is {name}’s money.", { name }));
  } else if (frame.you.host || (await context.room({ type: "take_host" }))) {
    context.room({ type: "remove", seat, player });
  }
}
