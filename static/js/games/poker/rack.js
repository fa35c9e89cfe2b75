/** My cards, under the step of my turn and my slots. */

import { h } from "../../lib/dom.js";
import { drag } from "../../lib/drag.js";
import { plural, t, tc } from "../../lib/i18n.js";
import { announce } from "../../ui/announce.js";
import { icon } from "../../ui/icons.js";
import { cardName, playingCard } from "./card.js";
import { kindIcon } from "./melds.js";
import { slotRow } from "./slots.js";

/** @import {Held} from "./hand.js" */
/** @import PokerTable from "./table.js" */

const STEPS = { draw: tc("verb", "Draw"), play: tc("cards", "Play"), discard: tc("verb", "Discard") };
const KEYS = t("The arrow keys go from card to card. With Shift, they move the card.");

/** @param {PokerTable} table */
export function rack(table) {
  const { context, view, shown } = table;
  const seat = view.seat ?? 0;
  const title = table.hand.down
    ? tc("has laid the contract", "Down")
    : t("Contract {contract}", { contract: view.contracts[seat] });
  const label = seat === context.you ? t("Your hand") : t("{name}’s hand", { name: context.names[seat] });
  const tabStop = shown.find((held) => held.id === table.focused) ?? shown[0];
  const { text, tone } = advice(table);
  return h(
    "section.rack",
    { "aria-label": label },
    h(
      ".say",
      null,
      table.step ? steps(table.step) : h("b", null, title),
      h("p", { class: tone, role: "status" }, context.readOnly ? label : text),
    ),
    !context.readOnly && slotRow(table),
    h(
      ".hand",
      { role: "toolbar", "aria-label": t("Cards"), "aria-description": KEYS },
      shown.map((held) => handCard(held, held === tabStop, table)),
    ),
  );
}

/** @param {string} now */
function steps(now) {
  const items = Object.entries(STEPS).map(([step, label]) =>
    h("li", { "aria-current": step === now ? "step" : null }, label),
  );
  return h("ol.steps", { "aria-label": t("My turn") }, items);
}

/** The one thing most worth saying now. @param {PokerTable} table @returns {{text: string, tone?: string}} */
function advice(table) {
  const { slots, hand, step, check } = table;
  if (table.arranging) return { text: hand.picked.length ? t("Now tap where it goes.") : t("Tap a card to move it.") };
  const fits = table.lit.size;
  if (fits && !table.adds.length) return { text: t("Add it on your turn, once you have drawn."), tone: "hot" };
  if (fits)
    return {
      text:
        fits > 1
          ? plural("It fits {count} meld: tap it.", "It fits {count} melds: tap one.", fits)
          : t("It fits the lit meld."),
      tone: "hot",
    };
  const wrong = slots.find((slot) => slot.verdict?.status === "bad");
  if (wrong) return { text: wrong.verdict?.why ?? "", tone: "bad" };
  if (check?.ready) {
    if (step === "draw") return { text: t("Ready. Draw, and then lay down."), tone: "good" };
    return { text: step ? t("Ready. Lay down when you like.") : t("Ready. Wait for your turn."), tone: "good" };
  }
  if (table.coached) return { text: table.coached };
  const unfinished = slots.find((slot) => slot.verdict?.status === "partial");
  if (unfinished) return { text: unfinished.verdict?.why ?? "" };
  if (check && (hand.down || slots.every((slot) => slot.isGood))) return { text: check.why, tone: "bad" };
  if (step === "draw") return { text: t("From the stock, or take the discard.") };
  if (step === "play") return { text: t("Add the marked cards, or discard.") };
  if (step)
    return { text: hand.down ? t("Tap a card to discard it.") : t("Tap cards to keep for a meld, or one to discard.") };
  return { text: hand.down ? t("Add to any meld on your turn.") : t("Tap cards, then a slot, to set them aside.") };
}

/** @param {Held} held @param {boolean} tabStop @param {PokerTable} table */
function handCard(held, tabStop, table) {
  const slot = table.slots.find((each) => each.number === held.slot);
  const face = slot?.faceOf(held);
  const isNew = held === table.drawn;
  const playable = table.meldsTaking(held).size > 0;
  const notes = [
    isNew && t("just drawn"),
    slot && t("in slot {slot}", { slot: slot.number + 1 }),
    playable && t("fits a meld"),
  ];
  const still = table.context.readOnly;
  return h(
    "button.held",
    {
      key: held.id,
      class: {
        aside: !!slot,
        playable,
        lifted: table.lifted.includes(held),
        aimed: table.dropOn === `held:${held.id}`,
      },
      vars: { "--slot": slot?.colour },
      tabindex: tabStop ? 0 : -1,
      disabled: still,
      "data-card": held.card,
      "data-drop": `held:${held.id}`,
      "aria-pressed": still ? null : held.picked,
      onclick: () => table.tapCard(held),
      onfocus: () => {
        table.focused = held.id;
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => press(event, held, table),
      onpointerdown: (/** @type {PointerEvent} */ event) => still || lift(event, held, table),
    },
    h("span.unseen", null, [cardName(held.card, face), ...notes].filter(Boolean).join(", ")),
    playingCard(
      held.card,
      face,
      slot && h("span.use", null, icon(slot.kind ? kindIcon(slot.kind) : "plus")),
      held.picked ? h("span.tick", null, icon("check")) : isNew && h("span.new", null, tc("of a card", "New")),
    ),
  );
}

/** @param {KeyboardEvent} event @param {Held} held @param {PokerTable} table */
function press(event, held, table) {
  const { shown } = table;
  const buttons = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(".held")]);
  const row = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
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
    scroller: table.querySelector(".melds"),
    onstart: () => table.carry(these, ""),
    onmove: (spot) => placeAt(spot) !== table.dropOn && table.carry(these, placeAt(spot)),
    onend: (spot) => {
      table.carry([], "");
      table.drop(these, placeAt(spot));
    },
  });
}
