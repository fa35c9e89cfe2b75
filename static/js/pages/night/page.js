import { keepAwake } from "../../lib/awake.js";
import { find, h, patch } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { recall, remember } from "../../lib/storage.js";
import { Invitation } from "../../shared/invitation.js";
import { announce } from "../../ui/announce.js";
import { closeDialogs, redrawDialogs } from "../../ui/dialogs.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { complain, toast } from "../../ui/toasts.js";
import { banners } from "./banners.js";
import { door } from "./door.js";
import { finalStandings, verdict } from "./final-standings.js";
import { Follower } from "./follower.js";
import { guestList } from "./guests.js";
import { planPanel } from "./host/plan.js";
import { openTv, settingUp } from "./host/setting-up.js";
import { nextSteps } from "./host/steps.js";
import { openNightMenu } from "./menu.js";
import { standings } from "./standings.js";
import { showToTable } from "./table-redirect.js";
import { tables } from "./tables.js";
import { awaits, stage } from "./text.js";
import { yourFinish, yourSeat } from "./your-seat.js";

/** @import {NightAction, NightFrame} from "types/night" */

const TICK_MS = 5_000;
const DOUBLE_TAP_MS = 700;
const TABS = ["Tables", "Standings", "Guests"];
/** @type {Record<string, string>} */
const TROUBLE = { offline: "Reconnecting…", unavailable: "Not saved yet" };

/** The page at /n/NIGHT, for its hosts, its guests and whoever is at the door. */
export class NightPage extends Follower {
  art = find(".game-art");
  invitation = new Invitation({
    api: this.api,
    label: "Check-in code",
    game: this.game.title,
    redraw: () => this.redraw(),
  });
  /** So that a double tap on one step cannot also take the next, which is in the same place. */
  justChanged = false;
  #tab = TABS[0];

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    setInterval(() => this.redraw(), TICK_MS);
  }

  get me() {
    return this.guest(this.frame.you.guest);
  }

  get isHost() {
    return this.frame.you.host;
  }

  get myTable() {
    return this.night.tables.find((table) => table.number === this.me?.table);
  }

  get myTurn() {
    return !!this.myTable && awaits(this.myTable, this.me?.id);
  }

  /** Rejects with a `Refusal`. @param {NightAction} action */
  send(action) {
    return this.connection.send({ type: "night", action });
  }

  /** Shows a refusal itself. @param {NightAction} action */
  act(action) {
    return this.send(action).catch(complain);
  }

  /** @param {boolean} watching */
  watch(watching) {
    remember(`watching:${this.id}`, watching || null);
    this.redraw();
  }

  /** @override @param {NightFrame | null} before */
  changed(before) {
    const { night, me, myTable } = this;
    document.title = `${me?.table && !myTable?.over ? `Table ${me.table} · ` : ""}${night.title} · Cantina`;
    if (before?.night.phase !== night.phase) {
      this.#tab = TABS[["break", "finished"].includes(night.phase) ? 1 : 0];
      this.root.querySelector(".body")?.scrollTo(0, 0);
      this.justChanged = !!before;
      setTimeout(() => {
        this.justChanged = false;
        this.redraw();
      }, DOUBLE_TAP_MS);
    }
    if (before) this.#breakNews(before);
    showToTable(this.id, this.frame);
  }

  /** @param {NightFrame} before */
  #breakNews(before) {
    const { night, me, frame } = this;
    if (before.night.stage !== night.stage) announce(night.phase === "finished" ? verdict(this) : night.stage);
    if (before.night.phase !== "finished" && night.phase === "finished") play("win");
    const old = before.night.guests.find((guest) => guest.id === me?.id);
    if (me?.table && (old?.table !== me.table || before.night.sitting !== night.sitting)) {
      announce(`You sit at table ${me.table}.`);
      if (!this.isHost) play("turn");
    }
    const wasAwaited = before.night.tables.some((table) => awaits(table, me?.id));
    if (this.myTurn && !wasAwaited) {
      announce(`Your turn at table ${me?.table}.`);
      play("turn");
    }
    if (me && old && me.host && !old.host) toast("You are a host now.");
    if (!me && !before.you.guest && before.you.knocks.length > frame.you.knocks.length) {
      toast("Your request is closed.");
    }
  }

  /** @override */
  redraw() {
    if (this.connection.status === "closed") {
      closeDialogs();
      const way = h("a.btn.main", { href: "/" }, "Go to the start");
      patch(this.root, h("main.body", null, h(".notice", null, h("h1", null, this.farewell), way)));
    } else if (this.frame) {
      const outside = !this.me && this.night.phase !== "finished" && !recall(`watching:${this.id}`, false);
      patch(this.root, this.#bar(), h("main.stage", null, outside ? door(this) : this.#inside()));
      redrawDialogs();
      keepAwake(this.isHost && this.night.phase !== "finished" && !this.night.paused);
    }
  }

  #bar() {
    const { night } = this;
    const trouble = TROUBLE[this.connection.status];
    const subtitle = night.title.includes(this.game.title) ? stage(night) : `${this.game.title} · ${stage(night)}`;
    const back = night.club && this.me?.member ? `/c/${night.club.id}` : "/";
    return h(
      "header.bar",
      null,
      h("a.icon-btn", { href: back, "aria-label": "Back" }, icon("back")),
      h(".grow", null, h("h1", null, night.title), h("small", null, subtitle)),
      trouble && h("span.pill.warn", { role: "status" }, trouble),
      this.isHost && !trouble && h("button.icon-btn", { "aria-label": "TV", onclick: () => openTv(this) }, icon("tv")),
      h("button.icon-btn", { "aria-label": "Menu", onclick: () => openNightMenu(this) }, icon("menu")),
    );
  }

  #inside() {
    const body = this.night.phase === "check_in" ? this.#checkIn() : this.#underWay();
    return [banners(this), body, nextSteps(this)];
  }

  #checkIn() {
    return h(
      ".body.night.check-in",
      { key: "check-in", tabindex: 0 },
      h(".pane", null, this.isHost ? this.invitation.ticket() : yourSeat(this)),
      h(".pane.wide", null, guestList(this)),
      h(".pane", null, settingUp(this), planPanel(this)),
    );
  }

  #underWay() {
    const choices = TABS.map((label) => ({ value: label, label }));
    const pick = (/** @type {string} */ tab) => {
      this.#tab = tab;
      this.redraw();
    };
    const finished = this.night.phase === "finished";
    const panes = [tables(this), standings(this), [guestList(this), planPanel(this)]];
    return h(
      ".body.night.under-way",
      { key: "under-way", tabindex: 0 },
      finished && h("section.paper.final-standings", null, finalStandings(this)),
      finished ? yourFinish(this) : yourSeat(this),
      segments("Show", choices, this.#tab, pick),
      TABS.map((tab, at) => h(`.pane.pane-${tab.toLowerCase()}`, { class: { aside: tab !== this.#tab } }, panes[at])),
    );
  }
}
