/** The games and nights that wait at the top of the page. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, t, tc } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { keptFrame } from "../../scorekeeping/sync/kept-frames.js";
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
          table.members.length > 0 && h("small.cut", null, players(page, table)),
        ),
        table.pot > 0 && h("span.pill", null, pot(page, table)),
      ),
      removable &&
        h(
          "button.icon-btn",
          { "aria-label": t("Put {table} away", { table: table.title }), onclick: () => putAway(page, table) },
          icon("close"),
        ),
    );
  });
  return (
    rows.length > 0 && h("ul.unfinished.panel.list", { key: "unfinished", "aria-label": t("Unfinished games") }, rows)
  );
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
function players(page, { members }) {
  const names = members.map((id) => (id === page.club.you ? tc("in a list after “With”", "you") : page.name(id)));
  return t("With {names}", { names: listed(names) });
}

/** The main action, where this member has a seat waiting. @param {ClubPage} page */
export function resumeButton(page) {
  const here = page.keeper?.underWay;
  if (here) {
    const resume = t("Resume {table}", { table: page.titleOf(here.body.game) });
    return h(
      "button.btn.main.resume",
      { onclick: () => page.keeper?.show(here.id) },
      picture(here.body.game),
      h("span.grow", null, resume, h("small.cut", null, t("On this phone"))),
    );
  }
  // A lobby is of no use with no signal, and a new game is.
  const reachable = page.club.unfinished.filter(({ started }) => page.online || started);
  const table = reachable.find(({ members }) => members.includes(page.club.you ?? ""));
  if (!table) return null;
  const facts = [table.stage, table.pot > 0 && pot(page, table), upNext(page, table)].filter(Boolean).join(" · ");
  const label = table.started ? t("Resume {table}", { table: table.title }) : t("Open {table}", { table: table.title });
  return h(
    "a.btn.main.resume",
    link(page, table),
    picture(table.game),
    h("span.grow", null, label, h("small.cut", null, facts)),
  );
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
function upNext(page, { next, mode, game }) {
  if (!next) return "";
  const { name } = page.member(next);
  const yours = next === page.club.you;
  if (mode === "score" && page.forMoney(game)) return yours ? t("You lead") : t("{name} leads", { name });
  if (mode === "score") return yours ? t("Your score is missing") : t("{name}’s score is missing", { name });
  return yours ? t("Your turn") : t("{name}’s turn", { name });
}

/** @param {ClubPage} page @param {UnfinishedInfo} table */
function pot(page, table) {
  const amount = page.money(table.pot);
  return table.cash ? t("{amount} cash pot", { amount }) : t("{amount} pot", { amount });
}

/** A seat that was taken for a member passes to their own phone on the way. @param {ClubPage} page @param {UnfinishedInfo} table */
function link({ me, keeper, online }, table) {
  /** @param {Event} event */
  async function onclick(event) {
    if (!me) return;
    if (!online && keeper && keptFrame(table.id)) {
      event.preventDefault();
      return keeper.show(table.id);
    }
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
  const text = t("It leaves this list, and comes back if anyone plays on. No money changes.");
  if (await confirm({ title: t("Put {table} away?", { table: table.title }), text, yes: t("Put it away") })) {
    await page.act(`/unfinished/${table.id}/put-away`);
  }
}
