/** What "Lay down" will lay, to be looked over and changed first. Loaded once there is something to lay. */

import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { cardName, kindName, playingCard, shortName } from "./card.js";
import { Hand } from "./hand.js";
import { slotsOf } from "./slots.js";

/** @import {SetAside} from "types/poker-play" */
/** @import {Held} from "./hand.js" */
/** @import {Slot} from "./slots.js" */
/** @import PokerTable from "./table.js" */

/** The ways in which a good meld might be laid, for the server to check. @param {Slot} slot @returns {SetAside[]} */
function readings({ verdict, meld: { cards }, owed }) {
  if (verdict?.status !== "good") return [];
  const otherKinds = owed ? [] : verdict.kinds.filter((kind) => kind !== verdict.kind);
  return [
    ...(verdict.lows.length ? verdict.lows : [null]).map((low) => ({ kind: verdict.kind, cards, low })),
    ...otherKinds.map((kind) => ({ kind, cards, low: null })),
  ];
}

/** It works on a copy of the hand, so closing it leaves the player's own slots as they were. @param {PokerTable} table */
export function openPreview(table) {
  const { checker, context } = table;
  const { turn } = table.frame;
  const draft = Hand.from({ ...structuredClone(table.hand), byHand: false });
  const offer = table.offer;
  if (offer.slots) draft.pickOnly([]);
  else draft.fill(offer.melds);
  /** @type {Held | null} */
  let chosen = null;
  const filled = () => slotsOf(table.view, draft, checker).filter((slot) => slot.held.length);

  /** @param {Held} held @param {string} [face] */
  const card = (held, face) => {
    const onclick = () => {
      const swaps = chosen && chosen.slot !== held.slot;
      if (chosen && swaps) draft.swap(chosen, held);
      chosen = swaps || chosen === held ? null : held;
      dialog.redraw();
    };
    const props = { key: held.id, "aria-pressed": held === chosen, onclick };
    return h("button", props, h("span.unseen", null, cardName(held.card, face)), playingCard(held.card, face));
  };

  /** @param {Slot} slot */
  const ways = (slot) => {
    const melds = readings(slot);
    if (melds.length < 2) return null;
    checker.consult(melds);
    const buttons = melds.flatMap((meld) => {
      const verdict = checker.verdict(meld);
      if (verdict?.status !== "good") return [];
      const now = verdict.kind === slot.verdict?.kind && verdict.low === slot.verdict.low;
      const onclick = () => {
        draft.readings[slot.number] = { kind: verdict.kind, low: verdict.low };
        dialog.redraw();
      };
      const ends = { low: shortName(verdict.faces[0]), high: shortName(verdict.faces.at(-1) ?? "") };
      const label = verdict.kind === slot.kind && verdict.low ? rich("{low} to {high}", ends) : kindName(verdict.kind);
      const props = { class: { light: now }, "aria-pressed": now, onclick };
      return h("button.btn.small", props, now && icon("check"), h("span", null, label));
    });
    return buttons.length > 1 && h(".ways", { role: "group", "aria-label": t("Ways to lay it") }, buttons);
  };

  /** @param {Slot} slot */
  const meld = (slot) =>
    h(
      "section",
      { key: slot.number, "aria-label": slot.name },
      h("h3", null, slot.isGood && icon("check", "good"), slot.name),
      h(
        ".spread",
        null,
        slot.places.map((held) => held && card(held, slot.faceOf(held))),
      ),
      slot.verdict && !slot.isGood && h("p.bad", { role: "status" }, slot.verdict.why),
      ways(slot),
    );

  const dialog = openDialog({
    title: t("Lay down"),
    subtitle: () => t("To change it, tap a card and then the one to swap it with."),
    wide: true,
    draw({ close }) {
      if (table.frame.turn !== turn || context.frame.seat !== table.frame.seat) {
        queueMicrotask(close);
        return null;
      }
      const slots = filled();
      const melds = slots.map((slot) => slot.meld);
      checker.consult(melds);
      const check = checker.check(melds);
      const lay = () => {
        close();
        table.lay(slots);
      };
      const faces = { "data-faces": table.room.roomy ? "full" : "plain" };
      const rest = draft.ordered([], null).map((held) => card(held));
      return [
        h(".preview", faces, slots.map(meld)),
        check && !check.ready && slots.every((slot) => slot.isGood) && h("p.bad", { role: "status" }, check.why),
        h(
          "section.preview-rest",
          { "aria-label": t("The rest") },
          h("h3", null, t("The rest")),
          h(".spread", faces, rest),
        ),
        h(
          ".form-end",
          null,
          h("button.btn.main", { disabled: !check?.ready, autofocus: true, onclick: lay }, t("Lay it down")),
        ),
      ];
    },
  });
}
