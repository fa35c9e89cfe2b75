/** Starting a game. It is set as the last one was, so a second tap starts it. */

import { post, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { editRules } from "../../shared/house-rules.js";
import { avatar } from "../../ui/avatar.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { form, segments, submitButton, switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { picture } from "./parts.js";
import { openAddMembers } from "./roster.js";

/** @import {GameInfo} from "types/api" */
/** @import {ClubPage} from "./page.js" */

const WAYS = /** @type {const} */ ([
  { value: "score", label: t("At a real table") },
  { value: "play", label: t("On our phones") },
]);
const SMALL_CLUB = 8;

/** @param {ClubPage} page @param {GameInfo} game @returns {Record<string, any>} */
export function houseRules(page, game) {
  return page.club.rules[game.name] ?? game.usual_rules;
}

/** @param {ClubPage} page */
export function openStart(page) {
  const last = page.club.last_game;
  const attempt = newId();
  const everyone = page.active.map(({ id }) => id);
  const usual = last?.members ?? (everyone.length <= SMALL_CLUB ? everyone : [page.club.you ?? ""]);
  /** In the order of their seats. */
  const here = new Set(usual.filter((id) => everyone.includes(id)));
  /** @type {Record<string, Record<string, any>>} */
  const tonight = {};
  const set = {
    game: page.games.find(({ name }) => name === last?.game) ?? page.games[0],
    mode: last?.mode ?? "score",
    cash: last?.cash ?? false,
    /** @type {boolean | null} Whether tonight's rules become the club's. Unasked, its first ones do. */
    keep: null,
  };
  /** Bumped by each change, so that only a true retry is taken for one. */
  let version = 0;

  /** @param {Partial<typeof set>} [changes] */
  function change(changes) {
    Object.assign(set, changes);
    if (!set.game.modes.includes(set.mode)) set.mode = set.game.modes[0];
    version += 1;
    dialog.redraw();
  }

  const mayKeep = () => !!page.me?.admin && set.game.name in tonight;
  const keeps = () => mayKeep() && (set.keep ?? !(set.game.name in page.club.rules));
  const forCash = () => set.cash && set.game.for_money;

  async function start() {
    const { game, mode } = set;
    const [name, ...players] = [...here].map((id) => page.member(id).name);
    if (!name) throw new Refusal({ code: "malformed", message: t("Tap the names of those who are playing.") });
    const table = { game: game.name, mode, cash: forCash(), rules: tonight[game.name] ?? houseRules(page, game) };
    const body = { id: `${attempt} ${version}`, club: page.id, name, players, ...table, start: players.length > 0 };
    if (keeps()) await page.post("/settings", { rules: { [game.name]: tonight[game.name] } });
    const { room } = await post("/api/rooms", body);
    dialog.close();
    location.assign(`/r/${room}`);
  }

  /** @param {import("types/club").MemberInfo} member */
  function toggle(member) {
    const onclick = () => {
      if (!here.delete(member.id)) here.add(member.id);
      change();
    };
    const seat = [...here].indexOf(member.id) + 1;
    const mark = seat ? h("span.avatar.seat-no", { "aria-hidden": true }, seat) : avatar(member);
    const props = { key: member.id, "aria-pressed": seat > 0, class: { lit: seat > 0 }, onclick };
    return h("button.row.panel", props, mark, h("span.cut", null, member.name));
  }

  /** @param {{id: string}[]} newcomers */
  function seatAll(newcomers) {
    for (const { id } of newcomers) here.add(id);
    change();
  }

  function rulesLine() {
    const { game, mode } = set;
    const rules = tonight[game.name] ?? houseRules(page, game);
    const stakes = game.options.filter(({ kind }) => kind === "money");
    const detail = stakes.map(({ name, label }) => `${label}: ${page.money(rules[name])}`).join(" · ");
    /** @param {{rules: Record<string, any>}} chosen */
    const save = async (chosen) => {
      tonight[game.name] = chosen.rules;
      change();
    };
    const run = () => editRules({ game, mode, rules, coinage: page.club, save });
    return menuList([{ label: t("House rules"), icon: "book", detail, run }]);
  }

  function submitLabel() {
    if (here.size === 1) return t("Open a lobby");
    return forCash()
      ? plural("Start with {count} player, for cash", "Start with {count} players, for cash", here.size)
      : plural("Start with {count} player", "Start with {count} players", here.size);
  }

  const fields = () => [
    h(
      ".game-choice",
      { role: "group", "aria-label": t("Game") },
      page.games.map((game) => {
        const props = { "aria-pressed": game === set.game, class: { lit: game === set.game } };
        return h("button.panel", { ...props, onclick: () => change({ game }) }, picture(game.name), game.title);
      }),
    ),
    segments(
      t("Where"),
      WAYS.filter(({ value }) => set.game.modes.includes(value)),
      set.mode,
      (mode) => change({ mode }),
    ),
    h(
      "section",
      null,
      h(".head", null, h("h3", null, t("Who is here?")), h("small", null, t("Tap in seating order"))),
      h(
        ".who",
        null,
        page.active.map(toggle),
        h(
          "button.row.vacant",
          { key: "new", onclick: () => openAddMembers(page, seatAll) },
          icon("plus"),
          t("New face"),
        ),
      ),
    ),
    rulesLine(),
    mayKeep() &&
      switchField(t("Keep these rules for next time"), {
        checked: keeps(),
        onchange: () => change({ keep: !keeps() }),
      }),
    set.game.for_money &&
      switchField(t("Cash on the table"), {
        help: t("It counts in the history, and leaves no debt."),
        checked: set.cash,
        onchange: () => change({ cash: !set.cash }),
      }),
  ];
  const dialog = openDialog({
    title: t("Start a game"),
    draw: () => form(start, fields(), submitButton(submitLabel())),
  });
}
