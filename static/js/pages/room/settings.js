/** What the host sets: the house rules before a game, and the table's settings at any time. */

import { t } from "../../lib/i18n.js";
import { duration } from "../../lib/text.js";
import { changeSetUp, rememberRules } from "../../shared/set-up.js";
import { openDialog } from "../../ui/dialogs.js";
import { field, form, selectField, submitButton, switchField } from "../../ui/forms.js";

/** @import {Configure} from "types/room" */
/** @import {Chosen} from "../../shared/set-up.js" */
/** @import {RoomPage} from "./page.js" */

const TURN_SECONDS = [15, 30, 45, 60, 120, 300, 3600, 86400];
const PACES = [
  { value: "relaxed", label: t("Relaxed") },
  { value: "brisk", label: t("Brisk") },
  { value: "instant", label: t("Instant") },
];

/** @param {RoomPage} page */
export function openHouseRules(page) {
  const { game, room } = page;
  const settings = new Settings(page);
  /** @param {Chosen} chosen @param {(change: Partial<Configure>) => Promise<unknown>} send */
  async function save({ rules, currency }, send) {
    await send(currency === room.currency ? { rules } : { rules, currency });
    if (!room.parent) rememberRules(game, { rules, currency });
  }
  const configure = (/** @type {Partial<Configure>} */ change) =>
    page.context.send({ type: "room", action: { type: "configure", ...change } });
  changeSetUp({
    game,
    mode: room.mode,
    from: { rules: room.rules, currency: room.currency },
    seats: room.seats.length > 1 ? room.seats.length : undefined,
    anyCurrency: !room.parent,
    save: (chosen) => save(chosen, configure),
    moreRules: {
      more: () => settings.fields(),
      save: (chosen, values) => save(chosen, (change) => settings.save(values, change)),
    },
  });
}

/** @param {RoomPage} page */
export function openSettings(page) {
  const settings = new Settings(page);
  openDialog({
    title: t("Table settings"),
    draw: ({ close }) =>
      form((values) => settings.save(values).then(close), settings.fields(), submitButton(t("Save"))),
  });
}

class Settings {
  /** @param {RoomPage} page */
  constructor(page) {
    this.page = page;
    this.room = page.room;
    this.switches = { coach: this.room.coach, cash: this.room.cash };
  }

  /** @param {"coach" | "cash"} name @param {string} label @param {string} help */
  #switch(name, label, help) {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.switches[name] = target.checked;
    };
    return switchField(label, { help, checked: this.switches[name], onchange });
  }

  fields() {
    const { mode, turn_seconds, pace, title, parent, phase } = this.room;
    const limits = [...new Set([...TURN_SECONDS, turn_seconds ?? TURN_SECONDS[0]])].sort((a, b) => a - b);
    const clocks = [{ value: "", label: t("Off") }, ...limits.map((value) => ({ value, label: duration(value) }))];
    const help = t("When time runs out, the app finishes the turn with a sensible move.");
    return [
      mode === "play" && [
        selectField(t("Turn clock"), clocks, { name: "clock", value: turn_seconds ?? "", help }),
        this.#switch("coach", t("Coach"), t("Hints and odds, for everyone at the table.")),
        selectField(t("Bots’ pace"), PACES, { name: "pace", value: pace }),
      ],
      this.page.game.for_money &&
        parent &&
        phase === "lobby" &&
        this.#switch("cash", t("Cash on the table"), t("The game counts in the history, and leaves no debt.")),
      field(t("Name of this table"), { name: "title", value: title ?? "", placeholder: t("Optional") }),
    ];
  }

  /** Sends only what was changed. @param {Record<string, string>} values @param {Partial<Configure>} [more] */
  save({ clock, pace = this.room.pace, title }, more) {
    const wanted = { ...this.switches, pace, title: title.trim() || null };
    const all = clock === undefined ? wanted : { ...wanted, turn_seconds: Number(clock) || null };
    const now = /** @type {Record<string, unknown>} */ ({ ...this.room });
    const changes = Object.fromEntries(Object.entries(all).filter(([name, value]) => value !== now[name]));
    return this.page.context.send({ type: "room", action: { type: "configure", ...changes, ...more } });
  }
}
