/** A game's result with no rounds, and mending a game that the club refused. */

import { Refusal } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { sum } from "../../../scorekeeping/rules/scoring.js";
import { amountField, readAmount } from "../../../ui/amount.js";
import { avatar } from "../../../ui/avatar.js";
import { openDialog } from "../../../ui/dialogs.js";
import { field, form, segments, selectField, submitButton, switchField } from "../../../ui/forms.js";
import { toast } from "../../../ui/toasts.js";
import { dateIn, nightOf } from "../zones.js";

/** @import {Item} from "../../../scorekeeping/club/queue.js" */
/** @import {ClubPage} from "../page.js" */
/** @import {OfflineKeeper, Terms} from "./keeper.js" */
/** @typedef {Record<string, string>} Values */

const WAYS = [
  { value: false, label: t("Who won") },
  { value: true, label: t("Totals") },
];
const SIGNS = [
  { value: -1, label: t("Lost") },
  { value: 1, label: t("Won") },
];

/** @param {string} message */
const malformed = (message) => new Refusal({ code: "malformed", message });

/** @param {string} value */
const dateField = (value) => field(t("When"), { name: "date", type: "date", value, required: true });

/** @param {OfflineKeeper} keeper @param {Terms} terms @param {() => void} then */
export function openResultForm(keeper, terms, then) {
  const { page } = keeper;
  const tonight = nightOf(Date.now(), page.club.time_zone);
  const outcome = outcomeFields(page, terms, () => dialog.redraw());
  const [id, seen] = [newId(), page.frame.entries];

  /** @param {Values} values */
  async function save(values) {
    if (values.date > dateIn(Date.now(), page.club.time_zone))
      throw malformed(t("{date} has not come yet. Check the date.", values));
    const played_at = values.date === tonight ? new Date().toISOString() : values.date;
    const body = { id, ...terms, played_at, ...(await outcome.read(values)) };
    const { kept } = await keeper.submit("result", body, seen);
    dialog.close();
    then();
    toast(kept ? t("Saved on this phone") : t("Saved to the club"));
  }

  const dialog = openDialog({
    title: t("Just record the result"),
    subtitle: () => page.titleOf(terms.game),
    draw: () => form(save, [outcome.draw(), dateField(tonight)], submitButton(t("Record it"))),
  });
}

/** @param {OfflineKeeper} keeper @param {Item} item */
export function openMending({ page, queue }, item) {
  const terms = /** @type {Terms} */ (item.body);
  const played = queue.playedAt(item);
  const evening = played.includes("T") ? nightOf(Date.parse(played), page.club.time_zone) : played;
  const outcome = item.frame ? null : outcomeFields(page, terms, () => dialog.redraw());
  const members = page.club.members.map(({ id, name }) => ({ value: id, label: name }));

  /** @param {Values} values */
  async function save(values) {
    const players = terms.players.map((_, seat) => values[`player-${seat}`]);
    const result = await outcome?.read(values);
    const winner = result?.winner && players[terms.players.indexOf(result.winner)];
    const dated = values.date !== evening && { played_at: values.date };
    const money = { cash: !!values.cash, kitty: values.kitty ? terms.kitty : 0 };
    dialog.close();
    queue.mend(item, { players, ...dated, ...money, winner, totals: result?.totals });
  }

  const fields = () => [
    h("p.bad", null, item.refusal),
    terms.players.map((id, seat) => {
      const label = item.frame?.room.seats[seat].name ?? t("Player {number}", { number: seat + 1 });
      const choices = [{ value: "", label: t("Choose…") }, ...members];
      return selectField(label, choices, { name: `player-${seat}`, value: page.knownAs(id), required: true });
    }),
    outcome?.draw(),
    dateField(evening),
    page.forMoney(terms.game) && switchField(t("Cash on the table"), { name: "cash", checked: terms.cash }),
    terms.kitty > 0 && switchField(t("For the kitty"), { name: "kitty", checked: true }),
  ];
  const dialog = openDialog({ title: t("Change it"), draw: () => form(save, fields(), submitButton(t("Send again"))) });
}

/**
 * Who won, or everyone's total.
 * @param {ClubPage} page @param {Terms & {winner?: string, totals?: number[]}} terms @param {() => void} redraw
 */
function outcomeFields(page, { game, players, winner, totals }, redraw) {
  const forMoney = page.forMoney(game);
  let byTotals = !forMoney || !!totals;

  /** @param {string} id */
  function candidate(id) {
    const onclick = () => {
      winner = id;
      redraw();
    };
    const member = page.member(id);
    const props = { key: id, "aria-pressed": id === winner, class: { lit: id === winner }, onclick };
    return h("button.row.panel", props, avatar(member), h("span.cut", null, member.name));
  }

  /** @param {string} id @param {number} seat */
  function total(id, seat) {
    const [{ name }, held] = [page.member(id), totals?.[seat] ?? null];
    if (!forMoney)
      return field(name, { name: `total-${seat}`, value: String(held ?? ""), inputmode: "numeric", required: true });
    return h(
      ".net-field",
      null,
      selectField(name, SIGNS, { name: `sign-${seat}`, value: (held ?? 0) > 0 ? 1 : -1 }),
      amountField(t("{name}’s amount", { name }), `total-${seat}`, held && Math.abs(held), page.club),
    );
  }

  /** @param {Values} values @param {number} seat */
  async function readTotal(values, seat) {
    const text = values[`total-${seat}`].trim();
    if (forMoney)
      return /^0+([.,]0+)?$/.test(text) ? 0 : Number(values[`sign-${seat}`]) * (await readAmount(text, page.club));
    if (/^\d{1,5}$/.test(text)) return Number(text);
    throw malformed(t("{name}’s total must be a whole number of points.", { name: page.member(players[seat]).name }));
  }

  /** @param {boolean} chosen */
  function pick(chosen) {
    byTotals = chosen;
    redraw();
  }

  return {
    draw: () => [
      forMoney && segments(t("What to record"), WAYS, byTotals, pick),
      byTotals
        ? h(forMoney ? ".column" : ".side-by-side", { key: "totals" }, players.map(total))
        : h(".who.roomy", { key: "winner", role: "group", "aria-label": t("Who won") }, players.map(candidate)),
    ],

    /** @param {Values} values @returns {Promise<{winner?: string, totals?: number[]}>} */
    async read(values) {
      if (!byTotals && !winner) throw malformed(t("Tap the winner."));
      if (!byTotals) return { winner };
      const read = [];
      for (const seat of players.keys()) read.push(await readTotal(values, seat));
      const amount = page.money(Math.abs(sum(read)));
      if (!forMoney || !sum(read)) return { totals: read };
      throw malformed(t("What was won and what was lost must be the same, and they differ by {amount}.", { amount }));
    },
  };
}
