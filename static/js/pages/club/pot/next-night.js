/** The next night: its card, who is in, and taking a member's page to the table when play starts. */

import { post } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { myName } from "../../../lib/storage.js";
import { avatar } from "../../../ui/avatar.js";
import { menuList, openDialog } from "../../../ui/dialogs.js";
import { field, form, submitButton } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { confirm } from "../../../ui/prompts.js";
import { complain } from "../../../ui/toasts.js";
import { howMany, upcoming, when } from "./night-words.js";

/** @import {ClubInfo, NextNightInfo} from "types/club" */
/** @import {ClubPage} from "../page.js" */

const DAY_SECONDS = 86_400;
const FACES = 5;

const now = () => Date.now() / 1000;

/** @param {ClubPage} page */
export function nextNightCard(page) {
  const night = upcoming(page.club);
  if (!night) return page.me && noNightYet(page);
  const faces = night.coming.slice(0, FACES).map((id) => avatar(page.member(id), page.club.members));
  const isIn = night.coming.includes(page.club.you ?? "");
  const onclick = () => page.act("/next-night/answer", { number: night.number, coming: !isIn });
  return h(
    "section.club-card.next-night.panel",
    { key: "next night" },
    h(
      ".grow",
      null,
      h("h2", null, when(night)),
      h(
        ".row",
        null,
        faces.length > 0 && h("span.faces", null, faces),
        h("small", null, [howMany(night), night.place].filter(Boolean).join(" · ")),
      ),
    ),
    h("button.whole-card", { "aria-label": t("Open the next night"), onclick: () => openNextNight(page) }),
    page.me &&
      h(
        "button.btn.small",
        { class: { light: !isIn }, "aria-pressed": isIn, onclick },
        isIn && icon("check"),
        t("I’m in"),
      ),
  );
}

/** @param {ClubPage} page */
function noNightYet(page) {
  const last = page.club.next_night;
  return h(
    "section.club-card.next-night.vacant",
    { key: "no night" },
    icon("plus"),
    h(
      ".grow",
      null,
      h("b", null, t("Plan the next night")),
      h("small", null, last ? when(last, {}) : t("See who is in")),
    ),
    h("button.whole-card", { "aria-label": t("Plan the next night"), onclick: () => arrange(page, null) }),
    last && h("button.btn.small.light", { onclick: () => page.act("/next-night/repeat") }, t("Same again")),
  );
}

/** @param {ClubPage} page */
function openNextNight(page) {
  openDialog({
    title: t("The next night"),
    draw(dialog) {
      const night = upcoming(page.club);
      if (!night) return h("p", null, t("That night is over, or has been called off."));
      const { me } = page;
      const entries = [
        { label: t("Add to my calendar"), icon: "download", href: `${page.api}/next-night.ics` },
        me &&
          now() > night.at && {
            label: t("Same again next week"),
            icon: "undo",
            run: () => page.act("/next-night/repeat"),
          },
        me && { label: t("Change the time or place"), icon: "edit", run: () => arrange(page, night) },
        me && { label: t("Call it off"), icon: "close", danger: true, run: () => callOff(page, night) },
      ];
      return [
        h(
          "div",
          null,
          h("h3", null, when(night)),
          h("small", null, [howMany(night), night.place].filter(Boolean).join(" · ")),
        ),
        h(
          ".who",
          { role: "group", "aria-label": t("Who is in") },
          page.active.map((member) => answerButton(page, night, member)),
        ),
        menuList(entries, dialog),
      ];
    },
  });
}

/** @param {ClubPage} page @param {NextNightInfo} night @param {import("types/club").MemberInfo} member */
function answerButton(page, { number, coming }, member) {
  const isIn = coming.includes(member.id);
  const onclick = () => page.act("/next-night/answer", { number, member: member.id, coming: !isIn });
  return h(
    "button.row.panel",
    { key: member.id, class: { lit: isIn }, "aria-pressed": isIn, disabled: !page.me, onclick },
    isIn ? icon("check") : avatar(member, page.club.members),
    h("span.cut", null, member.name),
  );
}

/** @param {ClubPage} page @param {NextNightInfo | null} night The one to change. */
function arrange(page, night) {
  const usual = page.club.next_night;
  /** @param {Record<string, string>} values */
  async function save({ date, time, place }) {
    await page.post("/next-night", { number: night?.number, at: `${date}T${time}`, place: place.trim() || null });
    dialog.close();
  }
  const dialog = openDialog({
    title: night ? t("Change the time or place") : t("Plan the next night"),
    draw: () =>
      form(
        save,
        [
          h(
            ".side-by-side",
            null,
            field(t("Date"), { name: "date", type: "date", value: night?.local.slice(0, 10) ?? "", required: true }),
            field(t("Time"), { name: "time", type: "time", value: usual?.local.slice(11) ?? "20:00", required: true }),
          ),
          field(t("Place"), { name: "place", value: usual?.place ?? "", placeholder: t("Optional") }),
        ],
        submitButton(t("Save")),
      ),
  });
}

/** @param {ClubPage} page @param {NextNightInfo} night */
async function callOff(page, { number }) {
  const text = t("It leaves everyone’s page. Calendars keep it, so tell those who are in.");
  if (await confirm({ title: t("Call it off?"), text, yes: t("Call it off"), no: t("Go back"), danger: true })) {
    await page.act("/next-night/call-off", { number });
  }
}

/**
 * On the day of the next night, a page follows a game that starts with its member in it. One that is in a pocket stays,
 * since it would take the seat from the phone on the table, and so does one with a dialog open.
 * @param {ClubPage} page @param {ClubInfo} previous
 */
export async function followStart(page, previous) {
  const { me, frame } = page;
  const night = upcoming(frame);
  if (!me || !night || now() < night.over_at - DAY_SECONDS) return;
  if (document.hidden || document.querySelector("dialog[open]")) return;
  const table = frame.unfinished.find(
    ({ id, kind, started, members }) =>
      started &&
      !previous.unfinished.some((each) => each.id === id && each.started) &&
      (kind === "room" ? members : night.coming).includes(me.id),
  );
  if (!table) return;
  myName.set(me.name);
  const seated = table.kind === "room" ? post(`/api/rooms/${table.id}/seats`, { name: me.name }) : Promise.resolve();
  await seated.then(() => location.assign(table.path), complain);
}
