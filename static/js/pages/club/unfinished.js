/** The games and nights that wait at the top of the page. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { icon } from "../../ui/icons.js";
import { confirm } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { picture } from "./parts.js";

/** @import {UnfinishedInfo} from "types/club" */
/** @import {ClubPage} from "./page.js" */

const SEAT_PATIENCE_MS = 5_000;

/** @param {ClubPage} page */
export function unfinished(page) {
  const rows = page.club.unfinished.map((table) => {
    const players = listed(table.members.map((id) => page.name(id, "you")));
    const removable = page.me?.admin && !(table.started && table.kind === "room");
    return h(
      "li.row",
      { key: table.id },
      h(
        "a.list-row",
        link(page, table),
        picture(table.game),
        h(
          "span.grow",
          null,
          h("b.cut", null, `${table.title} · ${table.stage}`),
          players && h("small.cut", null, `With ${players}`),
        ),
        table.pot > 0 && h("span.pill", null, pot(page, table)),
      ),
      removable &&
        h(
          "button.icon-btn",
          { "aria-label": `Put ${table.title} away`, onclick: () => putAway(page, table) },
          icon("close"),
        ),
    );
  });
  return (
    rows.length > 0 && h("ul.unfinished.panel.list", { key: "unfinished", "aria-label": "Unfinished games" }, rows)
  );
}

/** The main action, where this member has a seat waiting. @param {ClubPage} page */
export function resumeButton(page) {
  const table = page.club.unfinished.find(({ members }) => members.includes(page.club.you ?? ""));
  if (!table) return null;
  const facts = [table.stage, table.pot > 0 && pot(page, table), upNext(page, table)].filter(Boolean).join(" · ");
  return h(
    "a.btn.main.resume",
    link(page, table),
    picture(table.game),
    h("span.grow", null, `${table.started ? "Resume" : "Open"} ${table.title}`, h("small.cut", null, facts)),
  );
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
function upNext(page, { next, mode, game }) {
  if (!next) return "";
  const { name } = page.member(next);
  const yours = next === page.club.you;
  if (mode === "score" && page.forMoney(game)) return yours ? "You lead" : `${name} leads`;
  return `${yours ? "Your" : `${name}’s`} ${mode === "score" ? "score is missing" : "turn"}`;
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
function pot(page, table) {
  return `${page.money(table.pot)} ${table.cash ? "cash " : ""}pot`;
}

/** A seat that was taken for a member passes to their own phone on the way. @param {ClubPage} page @param {UnfinishedInfo} table */
function link({ me }, table) {
  /** @param {Event} event */
  async function onclick(event) {
    if (!me) return;
    myName.set(me.name);
    if (!table.members.includes(me.id)) return;
    event.preventDefault();
    // Where pages are kept on the phone, the score sheet opens whatever the signal.
    const kept = table.mode === "score" && !!navigator.serviceWorker?.controller;
    const go = () => location.assign(table.path);
    const impatience = kept ? setTimeout(go, SEAT_PATIENCE_MS) : 0;
    await post(`/api/rooms/${table.id}/seats`, { name: me.name }).then(go, (error) =>
      kept && ["offline", "unavailable"].includes(error.code) ? go() : complain(error),
    );
    clearTimeout(impatience);
  }
  return { href: table.path, onclick };
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
async function putAway(page, table) {
  const text = "It leaves this list, and comes back if anyone plays on. No money changes.";
  if (await confirm({ title: `Put ${table.title} away?`, text, yes: "Put it away" })) {
    await page.tell(`/unfinished/${table.id}/put-away`);
  }
}
