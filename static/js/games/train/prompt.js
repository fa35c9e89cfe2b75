/** The words over the hand: whose turn it is, what to do, and the tips of a first game. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { plannedMoves } from "../../shared/table-controls/plan.js";
import { latestMove } from "./news.js";

/** @import TrainTable from "./table.js" */

/** @param {TrainTable} table */
export function prompt(table) {
  const why = !table.arranging && table.why;
  const tip = !why && !table.arranging && table.tips.draw(tips(table));
  const words = why || instruction(table);
  return h(
    ".say",
    { class: { teaching: !!tip, bare: !words } },
    h("h2.cut", null, title(table)),
    h("p.why", { role: "status", class: { unseen: !why } }, why),
    tip || (!why && words && h("p", null, words)),
    table.screen === "wide" && !tip && latestMove(table),
  );
}

/** @param {TrainTable} table */
function title({ view, context, frame }) {
  const seat = view.seat ?? 0;
  const name = context.names[seat];
  if (context.readOnly || view.to_move === null)
    return seat === context.you ? t("Your hand") : t("{name}’s hand", { name });
  if (frame.room.paused) return t("Paused");
  return context.myTurn ? t("Your turn, {name}", { name }) : t("{name}’s turn", { name: context.names[view.to_move] });
}

/** @param {TrainTable} table */
function instruction(table) {
  const { view, context, handLayout, frame } = table;
  if (context.readOnly || view.result) return "";
  if (table.arranging) return t("Tap a tile to move it, flip it or plan a chain.");
  if (table.sent) return table.leaving ? t("Playing {tile}…", { tile: table.leaving }) : t("One moment…");
  if (frame.room.paused) return t("The game is paused.");
  if (frame.automatic) return t("The app is making this move for you.");
  if (handLayout.selected) {
    const tile = handLayout.selected;
    const fits = table.takers(tile).length;
    if (!fits) return context.myTurn ? t("{tile} can’t play.", { tile }) : t("{tile} fits nowhere yet.", { tile });
    return plural("{tile} fits {count} train.", "{tile} fits {count} trains.", fits, { tile });
  }
  if (!handLayout.tiles.length)
    return view.presence[view.seat ?? 0] === "waiting" ? t("You join next round.") : t("No tiles left.");
  const planned = plannedMoves(context).length;
  if (planned)
    return plural("The app will play {count} planned tile.", "The app will play {count} planned tiles.", planned);
  if (!context.myTurn) return t("Tap a tile to see where it would fit.");
  const end = view.duty === null ? null : view.trains[view.duty].end;
  const double = { double: `${end}–${end}` };
  if (!table.legal.some(({ type }) => type === "play"))
    return end === null ? t("Nothing fits.") : t("Nothing covers the {double}.", double);
  if (end !== null) return t("Cover the {double}.", double);
  if (view.step === "second")
    return view.rules.more_doubles
      ? t("Follow your double. Another double may follow.")
      : t("Follow your double with one more tile.");
  return view.step === "chain" ? t("Lay your opening chain.") : t("Choose a tile.");
}

/** Each rule, on the turn when it first matters. @param {TrainTable} table */
function tips({ view, context, frame }) {
  if (!context.myTurn || frame.automatic) return {};
  const plays = frame.legal.flatMap((action) => (action.type === "play" ? [action.train] : []));
  const chain = view.step === "chain";
  const ordinary = plays.length > 0 && view.step === "one" && view.duty === null;
  return {
    match: plays.length > 0 && t("Match a number at a train’s end. Tap a bright tile, then the train."),
    chain: chain && plays.length > 0 && t("On your first turn, lay as many tiles as you can on your own train."),
    draw:
      frame.legal.some(({ type }) => type === "draw") &&
      t("Nothing fits, so draw a tile. If that fails too, your train opens to everyone."),
    cover: view.duty !== null && t("A double must be covered before any other tile is played."),
    double: view.step === "second" && view.duty === null && t("After a double, you play one more tile."),
    marker:
      ordinary &&
      view.trains[view.seat ?? 0].marker &&
      t("The toy train lets others play on your train. Play there to take it off."),
    open:
      ordinary &&
      plays.some((train) => train !== view.seat && view.trains[train].marker) &&
      t("You may play on any train that has a toy train, and on the Mexican train."),
    points:
      ordinary &&
      view.hand_sizes.some((size, seat) => size <= 3 && view.presence[seat] === "playing") &&
      t("When someone is out, the tiles in your hand count against you. Lowest wins."),
  };
}
