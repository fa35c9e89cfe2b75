/** Entries of the ledger: a list that loads more, a line for each, and the sheet that a line opens into. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { toast } from "../../ui/toasts.js";
import { Fetched } from "./fetched.js";
import { signed } from "./parts.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {EntryInfo, History} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const KINDS = {
  game: "Game",
  night: "Night",
  payment: "Payment",
  opening: "Opening balance",
  correction: "Correction",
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
      all.entries.length ? show(all) : h("small.centred", null, "Nothing is in the books yet."),
      all.more && h("button.btn.small", { onclick: showMore }, "Show earlier ones"),
    ]);
}

/** @param {ClubPage} page @param {EntryInfo} entry @param {Child} [figure] */
export function entryLine(page, entry, figure) {
  const facts = [
    entry.reversed && "Reversed",
    when(page, entry, { month: "short", day: "numeric" }),
    !entry.result && entry.kind !== "payment" && KINDS[entry.kind],
    entry.result?.cash && "for cash",
    entry.by && `by ${page.name(entry.by, "you")}`,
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
    return moment.toLocaleString(undefined, { ...options, timeZone: page.club.time_zone });
  } catch {
    // An old browser may not know a new zone.
    return moment.toLocaleString(undefined, { ...options, timeZoneName: "short" });
  }
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function openEntry(page, entry) {
  const who = entry.by ? `Entered by ${page.name(entry.by, "you")}` : "Reported by its table";
  const facts = [
    `${who}, ${when(page, entry, { year: "numeric", month: "long", day: "numeric" })}.`,
    entry.result?.cash && "It was played for cash, and left no debt.",
    entry.result?.early && "It was ended early.",
    entry.reverses && `It reverses entry ${entry.reverses}.`,
    entry.reversed && "It has been reversed, and no longer counts.",
  ];
  const sheetFile = `/api/rooms/${entry.source}/scores.csv?game_no=${entry.game_no}`;
  openDialog({
    title: `Entry ${entry.no} · ${KINDS[entry.kind]}`,
    draw: (sheet) => [
      h("div", null, h("h3", null, entry.says), h("small", null, facts.filter(Boolean).join(" "))),
      entry.note && h("p", null, `“${entry.note}”`),
      h("ul.panel.list.shares", null, shares(page, entry)),
      menuList(
        [
          entry.kind === "night" && { label: "Open the night", icon: "trophy", href: `/n/${entry.source}` },
          entry.kind === "game" && { label: "Open its table", icon: "arrow", href: `/r/${entry.source}` },
          entry.kind === "game" && { label: "Score sheet (CSV)", icon: "download", href: sheetFile },
          entry.may_reverse && {
            label: "Reverse it",
            icon: "undo",
            danger: true,
            run: () => openReversal(page, entry),
          },
        ],
        sheet,
      ),
    ],
  });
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
    .map(({ place, name, total }) => line(`${place}. ${name}`, money ? signed(total, page.club) : h("b", null, total)));
}

/** @param {ClubPage} page @param {EntryInfo} entry */
function openReversal(page, entry) {
  const id = newId();
  /** @param {Record<string, string>} values */
  async function reverse({ note }) {
    await page.post(`/entries/${entry.no}/reverse`, { id, note: note.trim() || null });
    sheet.close();
    toast("It is reversed.");
  }
  const sheet = openDialog({
    title: "Reverse this entry?",
    draw: () => [
      h("p", null, `“${entry.says}” stays in the ledger, with a new entry that cancels it.`),
      form(reverse, field("Why?", { name: "note", placeholder: "Optional" }), submitButton("Reverse it")),
    ],
  });
}
