import { keepAwake } from "../../lib/awake.js";
import { find, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { play } from "../../lib/sound.js";
import { recall, remember } from "../../lib/storage.js";
import { roomsWithEntries } from "../../scorekeeping/sync/outbox.js";
import { strandedEntries } from "../../scorekeeping/sync/stranded.js";
import { Invitation } from "../../shared/invitation.js";
import { announce } from "../../ui/announce.js";
import { segments } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { complain, toast } from "../../ui/toasts.js";
import { banners } from "./banners.js";
import { Countdown } from "./clock.js";
import { door } from "./door.js";
import { EarlierSittings } from "./earlier-sittings.js";
import { finalStandings, verdict } from "./final-standings.js";
import { Follower } from "./follower.js";
import { guestList } from "./guests.js";
import { afterwards } from "./host/afterwards.js";
import { clockFace, clockPanel } from "./host/clock-panel.js";
import { planPanel } from "./host/plan.js";
import { openTv, settingUp } from "./host/setting-up.js";
import { nextSteps } from "./host/steps.js";
import { openNightMenu } from "./menu.js";
import { payments } from "./money/payments.js";
import { prizes } from "./money/prizes.js";
import { standings } from "./standings.js";
import { markSeen, showToTable } from "./table-redirect.js";
import { tables } from "./tables.js";
import { awaits, stage, tableName } from "./text.js";
import { yourFinish, yourSeat } from "./your-seat.js";

/** @import {NightAction, PageFrame} from "types/night" */

const TICK_MS = 5_000;
const TABS = [
  { value: "tables", label: t("Tables") },
  { value: "standings", label: t("Standings") },
  { value: "guests", label: t("Guests") },
];

/** The page at /n/NIGHT, for its hosts, its guests and whoever is at the door. */
export class NightPage extends Follower {
  art = find(".game-art");
  invitation = new Invitation({
    api: this.api,
    label: t("Check-in code"),
    game: this.game.title,
    redraw: () => this.redraw(),
  });
  earlier = new EarlierSittings(this.api, () => this.redraw());
  countdown = new Countdown(this, clockFace);
  /** The server is working out the seating. */
  working = false;
  #tab = "tables";

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, "night", TICK_MS);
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

  /** For an action that plans the seating, which takes a moment. @param {NightAction} action */
  async workOut(action) {
    if (this.working) return null;
    this.working = true;
    this.redraw();
    const done = await this.act(action);
    this.working = false;
    this.redraw();
    return done;
  }

  showAll() {
    this.connection.moveTo(`/ws/night/${this.id}?page=all`);
  }

  /** @param {boolean} watching */
  watch(watching) {
    remember(`watching:${this.id}`, watching || null);
    this.redraw();
  }

  /** @override @param {PageFrame | null} before */
  receive(before) {
    const { night, me, myTable } = this;
    const table = me?.table && !myTable?.over && tableName(me.table);
    document.title = [table, night.title, "Cantina"].filter(Boolean).join(" · ");
    if (before?.night.phase !== night.phase) {
      this.#tab = ["break", "finished"].includes(night.phase) ? "standings" : "tables";
      this.root.querySelector(".body")?.scrollTo(0, 0);
    }
    if (before) this.#announceChanges(before);
    if (before?.seq !== this.frame.seq) this.earlier.refresh();
    markSeen(this.id, night);
  }

  /** @param {PageFrame} before */
  #announceChanges(before) {
    const { night, me, frame } = this;
    const { phase, sitting, paused } = before.night;
    const movedOn = phase !== night.phase || sitting !== night.sitting || paused !== night.paused;
    if (movedOn) announce(night.phase === "finished" ? verdict(this) : night.stage);
    if (phase !== "finished" && night.phase === "finished") play("win");
    const old = before.night.guests.find((guest) => guest.id === me?.id);
    if (me?.table && (old?.table !== me.table || sitting !== night.sitting)) {
      announce(t("You sit at table {number}.", { number: me.table }));
      if (!this.isHost) play("turn");
    }
    const wasAwaited = before.night.tables.some((table) => awaits(table, me?.id));
    if (this.myTurn && !wasAwaited) {
      announce(t("Your turn at table {number}.", { number: me?.table ?? "" }));
      play("turn");
    }
    if (me && old && me.host && !old.host) toast(t("You are a host now."));
    if (!me && !before.you.guest && before.you.knocks.length > frame.you.knocks.length) {
      toast(t("Your request is closed."));
    }
  }

  /** @override */
  draw() {
    const outside = !this.me && this.night.phase !== "finished" && !recall(`watching:${this.id}`, false);
    return [this.#bar(), h("main.stage", null, outside ? door(this) : this.#inside())];
  }

  /** @override */
  afterDraw() {
    // Scores that were entered with no signal go first. The button to the table is there meanwhile.
    if (this.frame && !roomsWithEntries().length) showToTable(this.id, this.frame.due);
    keepAwake(this.isHost && this.night.phase !== "finished" && !this.night.paused);
  }

  #bar() {
    const { night } = this;
    const trouble = this.troublePill();
    const subtitle = night.title.includes(this.game.title) ? stage(night) : [this.game.title, stage(night)].join(" · ");
    const back = night.club && this.me?.member ? `/c/${night.club.id}` : "/";
    return h(
      "header.bar.offers-language",
      null,
      h("a.icon-btn", { href: back, "aria-label": t("Back") }, icon("back")),
      h(".grow", null, h("h1", null, night.title), h("small", null, subtitle)),
      trouble,
      this.isHost &&
        !trouble &&
        h("button.icon-btn", { "aria-label": t("TV"), onclick: () => openTv(this) }, icon("tv")),
      h("button.icon-btn", { "aria-label": t("Menu"), onclick: () => openNightMenu(this) }, icon("menu")),
    );
  }

  #inside() {
    const body = this.night.phase === "check_in" ? this.#checkIn() : this.#underWay();
    return [banners(this), strandedEntries(() => this.redraw()), body, nextSteps(this)];
  }

  #checkIn() {
    return h(
      ".body.night.check-in",
      { key: "check-in", tabindex: 0 },
      h(".pane", null, this.isHost ? this.invitation.ticket() : yourSeat(this), clockPanel(this)),
      h(".pane.wide", null, guestList(this)),
      h(".pane", null, settingUp(this), prizes(this), planPanel(this)),
    );
  }

  #finish() {
    return [
      h("section.paper.final-standings", null, finalStandings(this, this.isHost)),
      yourFinish(this),
      prizes(this),
      payments(this),
      this.isHost && afterwards(this),
    ];
  }

  #underWay() {
    const pick = (/** @type {string} */ tab) => {
      this.#tab = tab;
      this.redraw();
    };
    const finished = this.night.phase === "finished";
    const panes = [tables(this), [standings(this), !finished && prizes(this)], [guestList(this), planPanel(this)]];
    return h(
      ".body.night.under-way",
      { key: "under-way", tabindex: 0 },
      h(".pane", null, finished ? this.#finish() : [yourSeat(this), clockPanel(this)]),
      segments(t("Show"), TABS, this.#tab, pick),
      TABS.map(({ value }, at) => h(`.pane.pane-${value}`, { class: { aside: value !== this.#tab } }, panes[at])),
    );
  }
}
