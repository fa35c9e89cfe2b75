import { post } from "../../lib/api.js";
import { Connection } from "../../lib/connection.js";
import { h, patch } from "../../lib/dom.js";
import { showMoney } from "../../lib/money.js";
import { keepForOffline } from "../../lib/offline.js";
import { recall, remember } from "../../lib/storage.js";
import { counted } from "../../lib/text.js";
import { strandedEntries } from "../../scorekeeping/background-sync.js";
import { closeDialogs, redrawDialogs } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { balances } from "./balances.js";
import { BalanceChart } from "./chart.js";
import { latestNight, openHistory } from "./history.js";
import { openSharedLink } from "./links.js";
import { openClubMenu } from "./menu.js";
import { bar, notice } from "./parts.js";
import { Slip } from "./settle-up.js";
import { openStart } from "./start.js";
import { resumeButton, unfinished } from "./unfinished.js";

/** @import {ClubInfo, Frame, MemberInfo} from "types/club" */

/** The page at /c/CLUB. */
export class ClubPage {
  /** The latest frame. Nothing that reads it is drawn before the first. */
  club = /** @type {ClubInfo} */ (/** @type {unknown} */ (null));
  #slip = new Slip(this);
  #chart = new BalanceChart(this);
  #drawLatest = latestNight(this);
  #root;
  #connection;
  #awaitedName = "";
  #farewell = "";

  /** @param {HTMLElement} root @param {string} id @param {import("types/api").GameInfo[]} games */
  constructor(root, id, games) {
    this.#root = root;
    this.id = id;
    this.games = games;
    this.api = `/api/clubs/${id}`;
    this.#connection = new Connection(`/ws/club/${id}`, {
      onframe: (frame) => this.#hear(frame),
      onstatus: (status) => {
        // In a cellar with no signal, the books as last seen still say who owes whom, and lead to the score sheet.
        if (status === "offline") this.club ??= recall(`club:${id}`, this.club);
        this.redraw();
      },
    });
  }

  get online() {
    return this.#connection.status === "online";
  }

  /** Undefined with the read-only link. */
  get me() {
    return this.club.members.find(({ id }) => id === this.club.you);
  }

  get active() {
    return this.club.members.filter(({ retired }) => !retired);
  }

  /** An open sheet may still name somebody who has just been merged away. @param {string} id @returns {MemberInfo} */
  member(id) {
    const gone = { id, name: "…", colour: 0, balance: 0, in_play: 0, admin: false, retired: true, claimed: false };
    return this.club.members.find((member) => member.id === id) ?? gone;
  }

  /** @param {string} id */
  name(id, you = "You") {
    return id === this.club.you ? you : this.member(id).name;
  }

  /** @param {string} game */
  forMoney(game) {
    return this.games.some(({ name, for_money }) => name === game && for_money);
  }

  /** @param {number} amount */
  money(amount) {
    return showMoney(amount, this.club);
  }

  /** Rejects with a `Refusal`. @param {string} path Below the club's. @param {object} [body] */
  post(path, body) {
    return post(this.api + path, body);
  }

  /** Shows a refusal itself. @param {string} path @param {object} [body] */
  tell(path, body) {
    return this.post(path, body).catch(complain);
  }

  /** @param {Frame | {type: "error", code: string, message: string}} frame */
  #hear(frame) {
    remember(`club:${this.id}`, frame.type === "state" ? frame : null);
    if (frame.type === "state") {
      if (!this.club) keepForOffline();
      this.club = frame;
      this.#awaitedName = "";
      document.title = `${frame.name} · Cantina`;
    } else if (frame.type === "waiting") {
      this.#awaitedName = frame.name;
    } else {
      const declined = this.#awaitedName && frame.code === "forbidden";
      this.#farewell = declined ? `You were not let in as ${this.#awaitedName}. Ask an admin.` : frame.message;
    }
    this.redraw();
  }

  redraw() {
    if (this.#connection?.status === "closed") {
      closeDialogs();
      patch(this.#root, bar("Club"), notice("lock", this.#farewell, h("a.btn.main", { href: "/" }, "Go to the start")));
    } else if (this.club && !this.#awaitedName) {
      patch(this.#root, this.#bar(), this.#body(), this.#actions());
      redrawDialogs();
    } else if (this.#awaitedName) {
      const text = `${this.#awaitedName} is on another phone already, so an admin has been asked to let you in.`;
      const hint = h(
        "small",
        null,
        `Or open ${this.#awaitedName}’s personal link, from the club’s menu on that phone.`,
      );
      patch(this.#root, bar("Club"), notice("clock", text, hint));
    } else if (this.#connection?.status === "offline") {
      patch(this.#root, bar("Club"), notice("warning", "The server cannot be reached. Trying again…"));
    }
  }

  #bar() {
    /** @param {string} label @param {string} symbol @param {() => unknown} onclick */
    const button = (label, symbol, onclick) => h("button.icon-btn", { "aria-label": label, onclick }, icon(symbol));
    const facts = [counted(this.active.length, "member"), this.club.nights > 0 && counted(this.club.nights, "night")];
    const offline = !this.online && h("span.bad", { role: "status" }, "No signal · as last seen");
    return bar(
      this.club.name,
      offline || facts.filter(Boolean).join(" · "),
      button("History", "clock", () => openHistory(this)),
      this.me && button("Invite", "share", () => openSharedLink(this, "invite")),
      button("Menu", "menu", () => openClubMenu(this)),
    );
  }

  #body() {
    const { entries } = this.club;
    const charted = this.me ?? this.club.members.reduce((best, each) => (each.balance > best.balance ? each : best));
    return h(
      "main.body.club",
      { key: "club" },
      h(
        ".leaf",
        null,
        strandedEntries(() => this.redraw()),
        this.club.knocks.map((knock) => this.#knock(knock)),
        unfinished(this),
        balances(this),
        entries === 0 && this.me ? this.#welcome() : this.#slip.draw(),
        h("small.centred", null, "Cantina only keeps the record, and moves no money."),
      ),
      entries > 0 && h(".leaf", null, this.#chart.draw(charted.id), this.#drawLatest()),
    );
  }

  /** @param {ClubInfo["knocks"][number]} knock */
  #knock({ id, member }) {
    /** @param {string} label @param {boolean} admit */
    const answer = (label, admit) =>
      h("button.btn.small", { onclick: () => this.tell(`/knocks/${id}`, { admit }) }, label);
    const question = h("p.grow", { role: "status" }, `Is that ${this.member(member).name} on another phone?`);
    return h(".knock.row.panel.lit", { key: id }, question, answer("No", false), answer("Let in", true));
  }

  #welcome() {
    return h(
      "section.first-night.paper.padded.column",
      null,
      h("h2", null, "The books are open"),
      h("p", null, "Every game you finish goes in here, with who owes whom. Members need no phone to be counted."),
      h("button.btn.small", { onclick: () => openSharedLink(this, "invite") }, icon("share"), "Invite the others"),
    );
  }

  #actions() {
    if (!this.me) return h("footer.actions", null, h("small.grow.centred", null, "You have the read-only link."));
    const resume = resumeButton(this);
    const onclick = () => openStart(this);
    return h(
      "footer.actions",
      null,
      resume,
      resume
        ? h("button.btn.square", { key: "new", onclick, "aria-label": "New game" }, icon("plus"), "New")
        : h("button.btn.main.grow", { key: "start", onclick }, "Start a game"),
      !resume && h("a.btn.small", { href: `/n/new?club=${this.id}` }, "Host a night"),
    );
  }
}
