/** Starting a game. It is set as the last one was, so a second tap starts it. */

import { post, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { recall, remember } from "../../lib/storage.js";
import { editRules } from "../../shared/house-rules.js";
import { avatar } from "../../ui/avatar.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { form, segments, selectField, submitButton, switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { askText } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";
import { picture } from "./parts.js";
import { openAddMembers } from "./roster.js";

/** @import {GameInfo} from "types/api" */
/** @import {ClubPage} from "./page.js" */

const WAYS = /** @type {const} */ ([
  { value: "score", label: t("At a real table") },
  { value: "play", label: t("On our phones") },
]);
const SMALL_CLUB = 8;
const KITTY_SHARES = [0, 10, 25, 50, 100];

/** @param {number} chosen A program may have chosen any percentage. */
function kittyChoices(chosen) {
  /** @param {number} percent */
  const label = (percent) => {
    if (percent === 100) return t("All of the winnings");
    return percent ? t("{percent}% of the winnings", { percent }) : t("Nothing");
  };
  return [...new Set([...KITTY_SHARES, chosen])].map((value) => ({ value, label: label(value) }));
}

/** @param {ClubPage} page @param {GameInfo} game @returns {Record<string, any>} */
export function houseRules(page, game) {
  return page.club.rules[game.name] ?? game.usual_rules;
}

/** Those who said that they are in, on the night itself; else the last game's players. @param {ClubPage} page */
function usualPlayers({ club, active }) {
  const { next_night: night, last_game: last } = club;
  const hoursLeft = ((night?.over_at ?? 0) - Date.now() / 1000) / 3600;
  const playedTonight = recall("last-start", 0) / 1000 > (night?.at ?? 0) - 3 * 3600;
  if (night && hoursLeft > 0 && hoursLeft < 24 && night.coming.length > 1 && !playedTonight) return night.coming;
  return last?.members ?? (active.length <= SMALL_CLUB ? active.map(({ id }) => id) : [club.you ?? ""]);
}

/** @param {ClubPage} page @param {Record<string, Record<string, any>>} [lastRules] By game, in place of the club's. */
export function openStart(page, lastRules = {}) {
  const last = page.club.last_game;
  const attempt = newId();
  const everyone = page.active.map(({ id }) => id);
  const usual = usualPlayers(page);
  /** In the order of their seats. */
  let here = new Set(usual.filter((id) => everyone.includes(id)));
  /** @type {Record<string, Record<string, any>>} */
  const tonight = {};
  const set = {
    game: page.games.find(({ name }) => name === last?.game) ?? page.games[0],
    mode: (page.online && last?.mode) || "score",
    cash: last?.cash ?? false,
    kitty: last?.kitty ?? 0,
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

  const mayFillKitty = () => !!page.club.kitty && set.game.for_money;
  const rulesNow = () => tonight[set.game.name] ?? lastRules[set.game.name] ?? houseRules(page, set.game);

  function terms() {
    if (!here.size) throw new Refusal({ code: "malformed", message: t("Tap the names of those who are playing.") });
    const kitty = mayFillKitty() ? set.kitty : 0;
    return { game: set.game.name, players: [...here], rules: rulesNow(), cash: forCash(), kitty };
  }

  async function start() {
    const { keeper } = page;
    const offline = set.mode === "score" && keeper;
    try {
      // What waits on this phone goes first, and may hold one of the players.
      if (offline && (!page.online || keeper.queue.items.some(({ refusal }) => !refusal))) startHere(keeper);
      else await openRoom();
    } catch (error) {
      if (!offline || !(error instanceof Refusal) || !["offline", "unavailable"].includes(error.code)) throw error;
      startHere(keeper);
    }
    remember("last-start", Date.now());
  }

  /** @param {NonNullable<ClubPage["keeper"]>} keeper */
  function startHere(keeper) {
    const game = terms();
    keeper.check(game);
    if (keeps()) keeper.queue.add("rules", { rules: { [game.game]: game.rules } });
    dialog.close();
    keeper.start(game);
  }

  async function openRoom() {
    const { game, mode } = set;
    const { players: ids, ...table } = terms();
    if (!page.online && mode === "play") {
      throw new Refusal({
        code: "offline",
        message: t("A game on your phones needs a signal. One at a real table does not."),
      });
    }
    const [name, ...players] = ids.map((id) => page.member(id).name);
    const seating = { name, players, start: players.length > 0, take_backs: mode === "play" && game.take_backs };
    if (keeps()) await page.post("/settings", { rules: { [game.name]: table.rules } });
    const { room } = await post("/api/rooms", {
      id: `${attempt} ${version}`,
      club: page.id,
      mode,
      ...table,
      ...seating,
    });
    dialog.close();
    location.assign(`/r/${room}`);
  }

  function recordResult() {
    try {
      page.keeper?.recordResult(terms(), dialog.close);
    } catch (error) {
      complain(error);
    }
  }

  function addNewFace() {
    const { keeper } = page;
    if (page.online || !keeper) return openAddMembers(page, seatAll);
    const save = (/** @type {string} */ name) => seatAll([keeper.addMember(name)]);
    askText({ title: t("New face"), label: t("Name"), yes: t("Add to the club"), save });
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
    const rules = rulesNow();
    const stakes = game.options.filter(({ kind }) => kind === "money");
    const detail = stakes.map(({ name, label }) => `${label}: ${page.money(rules[name])}`).join(" · ");
    /** @param {{rules: Record<string, any>}} chosen */
    const save = async (chosen) => {
      tonight[game.name] = chosen.rules;
      change();
    };
    const run = () => editRules({ game, mode, rules, coinage: page.club, save });
    return menuList([
      { label: t("House rules"), icon: "book", detail, run },
      page.keeper && {
        label: t("Just record the result"),
        icon: "edit",
        detail: t("Also for an earlier date"),
        run: recordResult,
      },
    ]);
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
        h("button.row.vacant", { key: "new", onclick: addNewFace }, icon("plus"), t("New face")),
      ),
    ),
    rulesLine(),
    mayKeep() &&
      switchField(t("Keep these rules for next time"), {
        checked: keeps(),
        onchange: () => change({ keep: !keeps() }),
      }),
    mayFillKitty() &&
      selectField(t("For the kitty"), kittyChoices(set.kitty), {
        value: set.kitty,
        onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => change({ kitty: Number(target.value) }),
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
    draw() {
      here = new Set([...here].map((id) => page.knownAs(id)));
      return form(start, fields(), submitButton(submitLabel()));
    },
  });
}
