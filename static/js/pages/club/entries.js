/** Entries of the ledger: a list that loads more, a line for each, and the dialog that a line opens into. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { LOCALE, number, t, tc } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { loadStyles } from "../../shared/game-table.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { toast } from "../../ui/toasts.js";
import { Fetched } from "./fetched.js";
import { signed } from "./parts.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {EntryInfo, History} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const KINDS = {
  game: tc("one that was played", "Game"),
  night: t("Night"),
  payment: t("Payment"),
  opening: t("Opening balance"),
  correction: t("Correction"),
  import: t("Imported"),
  chip_in: t("Kitty"),
  spend: t("Kitty"),
  handover: t("Kitty"),
};

/**
 * Gives what draws the list.
 * @param {ClubPage} page @param {string} path @param {(all: History) => Child} show
 */
export function pagedEntries(page, path, show) {
  /** @type {Fetched<History>} */
  const fetched = new Fetched(page);
  /** @type {{seq: number, pages: History[]}} */
  let loaded = { seq: 0, pages: [] };
  let wanted = 1;

  async function load() {
    const { seq } = page.club;
    const pages = loaded.seq === seq ? [...loaded.pages] : [];
    while (pages.length < wanted && pages.at(-1)?.more !== false) {
      const before = pages.at(-1)?.entries.at(-1)?.no;
      pages.push(await get(page.api + path, before ? { before } : undefined));
    }
    loaded = { seq, pages };
    const nights = Object.assign({}, ...pages.map((each) => each.nights));
    return { entries: pages.flatMap((each) => each.entries), nights, more: pages[pages.length - 1].more };
  }

  function showMore() {
    wanted = loaded.pages.length + 1;
    page.redraw();
  }

  return () =>
    fetched.draw(`${page.club.seq} ${wanted}`, load, (all) => [
      all.entries.length ? show(all) : h("small.centred", null, t("Nothing is in the books yet.")),
      all.more && h("button.btn.small", { onclick: showMore }, t("Show earlier ones")),
    ]);
}

/**
 * Each entry with the balance that it left.
 * @param {ClubPage} page @param {EntryInfo[]} entries The latest first.
 * @param {number} balance As it is now. @param {(entry: EntryInfo) => number} changeBy
 */
export function statement(page, entries, balance, changeBy) {
  const lines = entries.map((entry) => {
    const change = changeBy(entry);
    const figure = h(
      "span.figure",
      null,
      signed(change, page.club),
      h("small", null, t("makes {balance}", { balance: page.money(balance) })),
    );
    balance -= change;
    return entryLine(page, entry, figure);
  });
  return h("ul.panel.list", null, lines);
}

/** @param {ClubPage} page @param {EntryInfo} entry @param {Child} [figure] */
export function entryLine(page, entry, figure) {
  const facts = [
    entry.reversed && t("Reversed"),
    when(page, entry, { month: "short", day: "numeric" }),
    ["opening", "correction"].includes(entry.kind) && KINDS[entry.kind],
    entry.result?.cash && t("for cash"),
    entry.by && (entry.by === page.club.you ? t("by you") : t("by {name}", { name: page.name(entry.by) })),
    entry.note,
  ];
  return h(
    "li",
    { key: entry.no },
    h(
      "button.list-row.entry",
      { class: { reversed: entry.reversed }, onclick: () => openEntry(page, entry) },
      h("span.grow", null, h("b", null, entry.says), h("small", null, facts.filter(Boolean).join(" · "))),
      figure,
    ),
  );
}

/** By the club's clock. @param {ClubPage} page @param {EntryInfo} entry @param {Intl.DateTimeFormatOptions} date */
function when(page, entry, date) {
  const moment = new Date(entry.at * 1000);
  const options = /** @type {const} */ ({ ...date, hour: "numeric", minute: "2-digit" });
  try {
    return moment.toLocaleString(LOCALE, { ...options, timeZone: page.club.time_zone });
  } catch {
    // An old browser may not know a new zone.
    return moment.toLocaleString(LOCALE, { ...options, timeZoneName: "short" });
  }
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function origin(page, entry) {
  const time = when(page, entry, { year: "numeric", month: "long", day: "numeric" });
  if (!entry.by) return t("Reported by its table, {time}.", { time });
  if (entry.by === page.club.you) return t("Entered by you, {time}.", { time });
  return t("Entered by {name}, {time}.", { name: page.name(entry.by), time });
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function openEntry(page, entry) {
  const facts = [
    origin(page, entry),
    entry.result?.cash && t("It was played for cash, and left no debt."),
    entry.result &&
      entry.kitty > 0 &&
      t("{amount} of the winnings went to the kitty.", { amount: page.money(entry.kitty) }),
    entry.result?.early && t("It was ended early."),
    entry.reverses && t("It reverses entry {number}.", { number: entry.reverses }),
    entry.reversed && t("It has been reversed, and no longer counts."),
  ];
  const { result } = entry;
  const inRoom = entry.kind === "game" && !!entry.source;
  const sheetFile = `/api/rooms/${entry.source}/scores.xlsx?game_no=${entry.game_no}`;
  openDialog({
    title: [t("Entry {number}", { number: entry.no }), KINDS[entry.kind]].join(" · "),
    draw: (dialog) => [
      h("div", null, h("h3", null, entry.says), h("small", null, facts.filter(Boolean).join(" "))),
      entry.note && h("p", null, t("“{note}”", { note: entry.note })),
      (entry.result || !entry.kitty) && h("ul.panel.list.shares", null, shares(page, entry)),
      entry.kind === "night" && !entry.reverses && nightDebts(page, entry),
      menuList(
        [
          entry.kind === "night" &&
            !!entry.source && { label: t("Open the night"), icon: "trophy", href: `/n/${entry.source}` },
          inRoom && { label: t("Open its table"), icon: "arrow", href: `/r/${entry.source}` },
          inRoom && { label: t("Score sheet, for a spreadsheet"), icon: "download", href: sheetFile },
          !!result?.recorded?.rounds.length && {
            label: t("Score sheet"),
            icon: "sheet",
            stay: true,
            run: () => openRounds(page, result),
          },
          entry.may_reverse && {
            label: t("Reverse it"),
            icon: "undo",
            danger: true,
            run: () => openReversal(page, entry),
          },
        ],
        dialog,
      ),
    ],
  });
}

/** What a night for money did to members' balances. @param {ClubPage} page @param {EntryInfo} entry */
function nightDebts(page, entry) {
  return (
    Object.keys(entry.changes).length > 0 && [
      h("ul.panel.list.shares", null, shares(page, { ...entry, result: null })),
      h("small", null, t("Guests from outside the club settle in cash. The night’s page lists them.")),
    ]
  );
}

/** Of a game that had no room. @param {ClubPage} page @param {NonNullable<EntryInfo["result"]>} result */
async function openRounds(page, { game, finishes, recorded }) {
  const [{ scoreSheet }] = await Promise.all([import("../../shared/score-sheet.js"), loadStyles("score-sheet.css")]);
  const lines = (recorded?.rounds ?? []).map((row, before) => ({
    label: t("Round {round}", { round: before + 1 }),
    detail: "",
    cells: row.map((value) => ({ value, note: "" })),
  }));
  const [players, totals, places] = [
    finishes.map(({ name }) => name),
    finishes.map(({ total }) => total),
    finishes.map(({ place }) => place),
  ];
  const sheet = { players, lines, totals, places, money: page.forMoney(game) ? page.club : null };
  openDialog({ title: t("Score sheet"), wide: players.length > 4, draw: () => scoreSheet(sheet) });
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function shares(page, { result, changes, kind, reverses }) {
  /** @param {string} name @param {Child} figure */
  const line = (name, figure) => h("li.row", null, h("span.grow.cut", null, name), figure);
  if (!result || (reverses && Object.keys(changes).length)) {
    return Object.entries(changes).map(([id, change]) => line(page.name(id), signed(change, page.club)));
  }
  const money = kind === "game" && page.forMoney(result.game);
  return [...result.finishes]
    .sort((one, other) => one.place - other.place)
    .map(({ place, name, total }) =>
      line(`${place}. ${name}`, money ? signed(total, page.club) : h("b", null, number(total))),
    );
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function openReversal(page, entry) {
  const id = newId();
  /** @param {Record<string, string>} values */
  async function reverse({ note }) {
    await page.post(`/entries/${entry.no}/reverse`, { id, note: note.trim() || null });
    dialog.close();
    toast(t("It is reversed."));
  }
  const dialog = openDialog({
    title: t("Reverse this entry?"),
    draw: () => [
      h("p", null, t("“{entry}” stays in the ledger, with a new entry that cancels it.", { entry: entry.says })),
      form(reverse, field(t("Why?"), { name: "note", placeholder: t("Optional") }), submitButton(t("Reverse it"))),
    ],
  });
}
