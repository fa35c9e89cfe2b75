/** The kitty: its card, its book, and the forms that fill and spend it. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { amountField, readAmount } from "../../../ui/amount.js";
import { openDialog } from "../../../ui/dialogs.js";
import { field, form, selectField, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { pagedEntries, statement } from "../entries.js";
import { picture } from "../parts.js";
import { nightName, stands } from "./last-night.js";

/** @import {History, KittyInfo} from "types/club" */
/** @import {ClubPage} from "../page.js" */

/** @param {ClubPage} page @param {History | null} history */
export function kittyCard(page, history) {
  const { kitty } = page.club;
  if (!kitty) return null;
  return h(
    "section.club-card.kitty.panel",
    { key: "kitty" },
    picture("kitty"),
    h(".grow", null, h("h2", null, holds(page, kitty)), goal(page, kitty), h("small", null, lately(page, history))),
    icon("next"),
    h("button.whole-card", { "aria-label": t("Open the kitty"), onclick: () => openKitty(page) }),
  );
}

/** @param {ClubPage} page @param {KittyInfo} kitty */
const holds = (page, { total }) => t("{amount} in the kitty", { amount: page.money(total) });

/** @param {ClubPage} page @param {KittyInfo} kitty */
function goal(page, { total, goal, purpose }) {
  if (!goal) return purpose && h("p", null, t("For {purpose}", { purpose }));
  const amount = page.money(goal);
  const filled = `${Math.max(0, Math.min(100, (100 * total) / goal))}%`;
  return [
    h(".kitty-meter", { vars: { "--filled": filled } }),
    h("p", null, purpose ? t("Saving {amount} for {purpose}", { amount, purpose }) : t("Saving {amount}", { amount })),
  ];
}

/** What went in and out on the last night that any did. @param {ClubPage} page @param {History | null} history */
function lately(page, history) {
  const entries = history?.entries.filter((entry) => entry.kitty && stands(entry)) ?? [];
  if (!entries.length) return keptBy(page);
  const [{ night }] = entries;
  /** @param {number} sign */
  const sum = (sign) =>
    entries.reduce((total, each) => total + (each.night === night ? Math.max(0, sign * each.kitty) : 0), 0);
  const parts = [
    nightName(page, night),
    sum(1) > 0 && t("{amount} in", { amount: page.money(sum(1)) }),
    sum(-1) > 0 && t("{amount} spent", { amount: page.money(sum(-1)) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {ClubPage} page */
function keptBy(page) {
  const keeper = page.member(page.club.kitty?.keeper ?? "");
  return keeper.id === page.club.you ? t("You keep it") : t("{name} keeps it", { name: keeper.name });
}

/** @param {ClubPage} page */
function openKitty(page) {
  const drawBook = pagedEntries(page, "/kitty/entries", ({ entries }) =>
    statement(page, entries, page.club.kitty?.total ?? 0, (entry) => entry.kitty),
  );
  openDialog({
    title: () => (page.club.kitty ? holds(page, page.club.kitty) : ""),
    subtitle: () => keptBy(page),
    action: () =>
      (page.me?.admin || page.club.kitty?.keeper === page.club.you) &&
      h("button.icon-btn", { "aria-label": t("Keeper and goal"), onclick: () => editKitty(page) }, icon("settings")),
    draw: () => [
      page.club.kitty && h("div", null, goal(page, page.club.kitty)),
      page.me &&
        h(
          ".side-by-side",
          null,
          h("button.btn.main", { onclick: () => openChipIn(page) }, icon("plus"), t("Chip in")),
          h("button.btn", { onclick: () => openSpending(page) }, icon("minus"), t("Spend")),
        ),
      drawBook(),
    ],
  });
}

/** @param {ClubPage} page @param {string} [also] A member to offer even if retired. */
function memberChoices(page, also) {
  const members = page.club.members.filter(({ id, retired }) => !retired || id === also);
  return members.map(({ id, name }) => ({ value: id, label: name }));
}

/** @param {ClubPage} page */
function openChipIn(page) {
  const help = t("Hand the money to the keeper. It makes no debt.");
  openAmountForm(page, "/kitty/chip-in", t("Chip in"), t("Put it in the kitty"), [
    amountField(t("Amount"), "amount", null, page.club, { help, autofocus: true }),
    selectField(t("Paid by"), memberChoices(page), { name: "member", value: page.club.you }),
    field(t("Note"), { name: "note", placeholder: t("Optional") }),
  ]);
}

/** @param {ClubPage} page */
function openSpending(page) {
  openAmountForm(page, "/kitty/spend", t("Spend from the kitty"), t("Take it out"), [
    amountField(t("Amount"), "amount", null, page.club, { autofocus: true }),
    field(t("On what?"), { name: "note", placeholder: t("Optional") }),
  ]);
}

/**
 * @param {ClubPage} page @param {string} path @param {string} title @param {string} yes
 * @param {import("../../../lib/dom.js").Child} fields
 */
function openAmountForm(page, path, title, yes, fields) {
  let id = newId();
  /** @param {Record<string, string>} values */
  async function save({ amount, member, note }) {
    const body = { id, member, amount: await readAmount(amount, page.club), note: note.trim() || null };
    await page.post(path, body).catch((error) => {
      // They have now been told what their first try recorded, so another is a new entry.
      if (error.code === "conflict") id = newId();
      throw error;
    });
    dialog.close();
  }
  const dialog = openDialog({ title, draw: () => form(save, fields, submitButton(yes)) });
}

/** Starts it, or changes its keeper and goal. @param {ClubPage} page */
export function editKitty(page) {
  const { kitty, you } = page.club;
  /** @param {Record<string, string>} values */
  async function save({ keeper, goal, purpose }) {
    const amount = goal.trim() ? await readAmount(goal, page.club) : null;
    await page.post("/kitty", { keeper, goal: amount, purpose: purpose.trim() || null });
    dialog.close();
  }
  const help = kitty?.total
    ? t("A new keeper is owed the kitty’s {amount} by the old one, until that is marked paid.", {
        amount: page.money(kitty.total),
      })
    : t("The keeper holds the money. What is lost in a game for the kitty is owed to them.");
  const optional = { required: false, placeholder: t("Optional") };
  const dialog = openDialog({
    title: kitty ? t("Keeper and goal") : t("Start a kitty"),
    draw: () =>
      form(
        save,
        [
          selectField(t("Keeper"), memberChoices(page, kitty?.keeper), {
            name: "keeper",
            value: kitty?.keeper ?? you,
            help,
          }),
          field(t("What is it for?"), { name: "purpose", value: kitty?.purpose ?? "", ...optional }),
          amountField(t("Goal"), "goal", kitty?.goal ?? null, page.club, optional),
        ],
        submitButton(kitty ? t("Save") : t("Start the kitty")),
      ),
  });
}
