/** My cards, under a line that says what to do with them; and the slots in which they can be set aside. */

import { h } from "../../lib/dom.js";
import { drag } from "../../lib/drag.js";
import { plural, rich, t, tc } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { icon } from "../../ui/icons.js";
import { buttons } from "./buttons.js";
import { cardBack, cardName, isWild, JOKER, playingCard, rankOf, shortName, suitOf } from "./card.js";
import { fanned, inRows } from "./hand-layout.js";
import { carry, drop, tapCard, tapSlot } from "./handling.js";

/** @import {Held} from "./hand.js" */
/** @import {Spot} from "./hand-layout.js" */
/** @import {Slot} from "./slots.js" */
/** @import PokerTable from "./table.js" */
/** @typedef {{slot: Slot | null, places: (Held | null)[]}} Group Null stands for a card that a run lacks. */

const KEYS = t("The arrow keys go from card to card. With Shift, they move the card.");

/** @param {PokerTable} table */
export function rack(table) {
  const { context, view, room } = table;
  const seat = view.seat ?? 0;
  const label = seat === context.you ? t("Your hand") : t("{name}’s hand", { name: context.names[seat] });
  const { text, tone } = context.readOnly ? { text: label, tone: undefined } : advice(table);
  const tip = table.tips.draw(tone === "bad" || table.arranging || table.coached ? {} : tips(table));
  const contract = t("Contract {contract}: {needs}", { contract: view.contracts[seat], needs: view.needs[seat] });
  const title = room.roomy
    ? table.step && !tip && h("h2", null, t("Your turn"))
    : !tip &&
      h("b", null, table.hand.down ? t("Contract {contract}, down", { contract: view.contracts[seat] }) : contract);
  const points = h("span.points", null, plural("{count} point", "{count} points", view.totals[seat]));
  return h(
    "section.rack",
    { class: { turn: !!table.step }, "aria-label": label },
    h(".say", null, title, tip || [h("p", { class: tone, role: "status" }, text), !room.roomy && points]),
    !room.roomy && !room.beside && slotRow(table),
    hand(table),
    !context.readOnly && buttons(table),
  );
}

/** What a first game teaches, each when it first matters. @param {PokerTable} table */
function tips(table) {
  const { step, view, hand, shown } = table;
  const needs = view.needs[view.seat ?? 0];
  const playing = step === "play";
  return {
    contract:
      step === "draw" && !hand.down && t("Collect your contract: {needs}. Each turn starts with a draw.", { needs }),
    lay: playing && table.layable && !hand.down && t("You hold your contract! Lay it down, to start shedding cards."),
    discard: playing && !table.layable && t("Keep cards that go together. End your turn by discarding one other."),
    add:
      playing &&
      shown.some((held) => table.addsOf(held).length) &&
      t("Now you can add to anyone’s melds. Tap a marked card, then its meld."),
    out: !!step && hand.down && t("Discard your last card to go out. Cards left in a hand count against it."),
    wild: !!step && shown.some(({ card }) => isWild(card)) && t("Twos and jokers are wild: they stand for any card."),
    buy: table.buying.buyers.length > 0 && t("Want that discard? May I? buys it, with one more card from the stock."),
  };
}

/** The one thing most worth saying now. @param {PokerTable} table @returns {{text: string, tone?: string}} */
function advice(table) {
  const { slots, hand, step, check } = table;
  if (table.arranging) return { text: hand.picked.length ? t("Now tap where it goes.") : t("Tap a card to move it.") };
  const fits = table.lit.size;
  if (fits && !table.adds.length) return { text: t("Add it on your turn, once you have drawn."), tone: "hot" };
  if (fits > 1)
    return { text: plural("It fits {count} meld: tap it.", "It fits {count} melds: tap one.", fits), tone: "hot" };
  if (fits) return { text: t("It fits the lit meld."), tone: "hot" };
  const wrong = slots.find((slot) => slot.verdict?.status === "bad");
  if (wrong) return { text: wrong.verdict?.why ?? "", tone: "bad" };
  if (table.mustLay) return { text: t("You hold your contract. Lay it down before you discard."), tone: "hot" };
  if (table.layable) {
    if (step === "draw") return { text: t("Ready. Draw, and then lay down."), tone: "good" };
    return { text: step ? t("Ready. Lay down when you like.") : t("Ready to lay down on your turn."), tone: "good" };
  }
  if (table.coached) return { text: table.coached };
  const filled = slots.filter((slot) => !hand.down || slot.held.length);
  if (check && filled.every((slot) => slot.isGood)) return { text: check.why, tone: "bad" };
  if (step === "draw") return { text: t("Draw from the stock, or take the discard.") };
  if (step && table.shown.some((held) => table.addsOf(held).length))
    return { text: t("Add the marked cards, or discard.") };
  if (step)
    return { text: hand.down ? t("Tap a card to discard it, or a new meld’s cards.") : t("Tap a card to discard it.") };
  return { text: hand.down ? t("Add to any meld on your turn.") : t("While you wait, tap cards that go together.") };
}

/** The hand by its slots, if they have a say in its order. @param {PokerTable} table @returns {Group[]} */
function grouped({ slots, shown, hand, frame }) {
  if (hand.byHand || !shown.some((held) => held.slot !== null)) return [];
  const lacks = (/** @type {Slot} */ slot) => frame.room.coach && !!wanted(slot);
  const groups = slots.map((slot) => ({
    slot,
    places: slot.places.filter((held) => (held ? shown.includes(held) : lacks(slot))),
  }));
  const rest = { slot: null, places: shown.filter((held) => held.slot === null) };
  return [...groups, rest].filter(({ places }) => places.some(Boolean));
}

/** The one card that a run lacks, if no other would do. @param {Slot} slot */
function wanted({ verdict, places, meld }) {
  const settled = verdict?.kind !== "set" && (meld.low !== null || verdict?.lows.length === 1);
  return (settled && places.filter((held) => !held).length === 1 && verdict?.faces[places.indexOf(null)]) || "";
}

/** @param {PokerTable} table */
function hand(table) {
  const { shown, room } = table;
  const groups = grouped(table);
  const apart =
    groups.length > 0 &&
    fanned(
      groups.map(({ places }) => places.length),
      room,
    );
  const layout = apart || fanned([shown.length], room) || inRows(shown.length, room);
  const places = apart ? groups.flatMap((group) => group.places) : shown;
  const tabStop = shown.find((held) => held.id === table.focused) ?? shown[0];
  table.layout = layout;
  table.spots = new Map(places.map((held, at) => [held?.id ?? 0, layout.spots[at]]));
  const cards = (apart ? groups : [{ slot: null, places }]).flatMap((group) => {
    const spots = layout.spots.slice(
      places.indexOf(group.places.find(Boolean) ?? null) - group.places.findIndex(Boolean),
    );
    const end = spots[group.places.length - 1];
    return [
      apart && caption(group.slot, spots[0].x, end.x + end.width, table),
      group.places.map((held, at) =>
        held
          ? handCard(held, spots[at], held === tabStop, table)
          : gap(wanted(/** @type {Slot} */ (group.slot)), spots[at]),
      ),
    ];
  });
  return h(
    ".hand",
    {
      class: { fanned: layout.across === places.length && room.roomy, apart: !!apart },
      role: "toolbar",
      "aria-label": t("Cards"),
      "aria-description": KEYS,
      "data-faces": layout.faces,
      vars: {
        "--card": `${layout.card}px`,
        "--step": `${layout.step}px`,
        width: `${room.width}px`,
        height: `${layout.height}px`,
      },
    },
    cards,
  );
}

/** @param {Spot} spot */
function placing({ x, y, width, height, turn }) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`, rotate: `${turn}deg` };
}

/** @param {Slot | null} slot @param {number} left @param {number} right @param {PokerTable} table */
function caption(slot, left, right, { frame }) {
  const lacks = slot && frame.room.coach && wanted(slot);
  return h(
    "p.caption",
    { "aria-hidden": true, vars: { left: `${left}px`, width: `${right - left + 20}px` } },
    slot?.isGood && icon("check"),
    slot ? h("b", null, slot.name) : t("The rest"),
    lacks && rich("needs the {card}", { card: shortName(lacks) }),
  );
}

/** @param {string} face @param {Spot} spot */
function gap(face, spot) {
  const corner = [h("b", null, rankOf(face)), suitOf(face) && icon(suitOf(face))];
  return h("span.gap", { "aria-hidden": true, vars: placing(spot) }, h("span.playing-card.none", null, corner));
}

/** @param {Held} held @param {Spot} spot @param {boolean} tabStop @param {PokerTable} table */
function handCard(held, spot, tabStop, table) {
  const slot = table.slots.find((each) => each.number === held.slot);
  const face = slot?.faceOf(held);
  const isNew = table.fresh.includes(held);
  const playable = table.meldsTaking(held).size > 0;
  const notes = [
    held.card ? cardName(held.card, face) : t("a card from the stock"),
    isNew && t("just drawn"),
    slot && t("in slot {slot}", { slot: slot.number + 1 }),
    playable && t("fits a meld"),
  ];
  const still = table.context.readOnly || !table.hand.held.includes(held);
  return h(
    "button.held",
    {
      key: held.id,
      class: {
        new: isNew,
        aside: !!slot,
        playable,
        lifted: table.lifted.includes(held),
        aimed: table.dropOn === `held:${held.id}`,
      },
      vars: { ...placing(spot), "--slot": slot?.colour },
      tabindex: tabStop ? 0 : -1,
      disabled: still,
      "data-card": held.card,
      "data-drop": `held:${held.id}`,
      "aria-pressed": still ? null : held.picked,
      onclick: () => tapCard(table, held),
      onfocus: () => {
        table.focused = held.id;
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => press(event, held, table),
      onpointerdown: (/** @type {PointerEvent} */ event) => still || lift(event, held, table),
    },
    h("span.unseen", null, notes.filter(Boolean).join(", ")),
    held.card ? playingCard(held.card, face, table.layout?.faces === "stacked" && held.card !== JOKER) : cardBack(),
    isNew && !held.picked && h("span.badge", { "aria-hidden": true }, tc("of a card", "New")),
    held.picked && h("span.badge.tick", null, icon("check")),
  );
}

/** A phone, and a player who is down, get them only once they start to plan. @param {PokerTable} table */
export function slotRow(table) {
  const { hand, room, context, view } = table;
  const planning = hand.aside.length > 0 || (hand.picked.length > 1 && !table.arranging);
  const shows = planning || (room.roomy && !hand.down);
  if (!shows || context.readOnly || view.result || !view.hand?.length || table.sent?.type === "lay") return null;
  const target = table.adds.length || (table.step && hand.picked.length < 2) ? null : table.target;
  return h(
    ".slots",
    { role: "group", "aria-label": hand.down ? t("Further melds") : t("My contract") },
    table.slots.map((slot) => slotButton(slot, slot === target, table)),
  );
}

/** @param {Slot} slot @param {boolean} aimedAt @param {PokerTable} table */
function slotButton(slot, aimedAt, table) {
  const { number, held, size, verdict, name } = slot;
  const wrong = verdict?.status === "bad";
  const label = t("Slot {slot}, {kind}, {held} of {size}.", { slot: number + 1, kind: name, held: held.length, size });
  const state = slot.isGood ? tc("of a meld", "Good.") : wrong || table.frame.room.coach ? verdict?.why : "";
  const mark = (slot.isGood || wrong) && icon(wrong ? "warning" : "check");
  const dots = Array.from({ length: size }, (_, at) => h("i", { class: { filled: at < held.length } }));
  return h(
    "button.slot",
    {
      key: number,
      class: { aimed: aimedAt || table.dropOn === `slot:${number}`, made: slot.isGood, wrong },
      vars: { "--slot": slot.colour, "--places": size },
      "aria-label": [label, state].join(" "),
      "data-drop": `slot:${number}`,
      onclick: () => tapSlot(table, slot),
    },
    h("span.slot-name", null, mark, h("span.cut", null, name)),
    h("span.dots", null, dots),
  );
}

/** @param {KeyboardEvent} event @param {Held} held @param {PokerTable} table */
function press(event, held, table) {
  const { shown } = table;
  const buttons = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(".held")]);
  const row = table.layout?.across ?? 0;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row, Home: -Infinity, End: Infinity }[
    event.key
  ];
  if (event.key === "Escape") table.change(() => table.hand.pickOnly([]));
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const to = Math.max(0, Math.min(shown.length - 1, shown.indexOf(held) + step));
  if (event.shiftKey && !table.context.readOnly) {
    table.change(() => table.hand.move(shown, [held], shown[to]));
    announce(
      t("The {card} is card {place} of {count}.", { card: cardName(held.card), place: to + 1, count: shown.length }),
    );
  } else {
    buttons[to].focus();
    table.redraw();
  }
}

/** A selected card takes the others with it. @param {PointerEvent} event @param {Held} held @param {PokerTable} table */
function lift(event, held, table) {
  const these = held.picked ? table.hand.picked : [held];
  const placeAt = (/** @type {import("../../lib/drag.js").Spot | null} */ spot) =>
    spot?.under?.closest("[data-drop]")?.getAttribute("data-drop") ?? "";
  drag(event, {
    picture: h(
      ".carried",
      null,
      these.map((each) => playingCard(each.card)),
    ),
    scroller: table.querySelector(".places"),
    onstart: () => carry(table, these, ""),
    onmove: (spot) => placeAt(spot) !== table.dropOn && carry(table, these, placeAt(spot)),
    onend: (spot) => {
      carry(table, [], "");
      drop(table, these, placeAt(spot));
    },
  });
}
