import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { showMoney } from "../../lib/money.js";
import { keepForOffline } from "../../lib/offline.js";
import { recall, remember } from "../../lib/storage.js";
import { strandedEntries } from "../../scorekeeping/sync/stranded.js";
import { withdrawn } from "../../shared/access/knocks.js";
import { openCard } from "../../shared/card/open.js";
import { LivePage } from "../../shared/live-page.js";
import { tellApart } from "../../ui/avatar.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { knocksToAnswer, openSharedLink, ownKnock } from "./access.js";
import { balances } from "./balances.js";
import { openHistory } from "./history.js";
import { openClubMenu } from "./menu.js";
import { bar } from "./parts.js";
import { debtCard } from "./pot/debt-card.js";
import { kittyCard } from "./pot/kitty.js";
import { isTonight, LatestHistory, lastNight, lastNightCard } from "./pot/last-night.js";
import { followStart, nextNightCard } from "./pot/next-night.js";
import { SettleUp } from "./settle-up.js";
import { openStart } from "./start.js";
import { resumeButton, unfinished } from "./unfinished.js";

/** @import {Frame, MemberInfo} from "types/club" */
/** @import {OfflineKeeper} from "./offline/keeper.js" */
/** @typedef {Extract<Frame, {type: "state"}>} State */
/** @typedef {Extract<Frame, {type: "waiting"}>} Waiting */

/** A weak signal is as bad as none, so the club as last seen does not wait long for a fresh one. */
const PATIENCE_MS = 2_000;

/**
 * The page at /c/CLUB.
 * @extends {LivePage<State, Waiting>}
 */
export class ClubPage extends LivePage {
  #settleUp = new SettleUp(this);
  #latest = new LatestHistory(this);
  /** @type {Waiting | null} */
  #waiting = null;
  /** It loads after the first frame, and only for a member. @type {OfflineKeeper | null} */
  keeper = null;
  #unloadable = false;
  /** @type {ReturnType<OfflineKeeper["tend"]> | null} */
  #withUnsent = null;

  /** @param {HTMLElement} root @param {string} id @param {import("types/api").GameInfo[]} games */
  constructor(root, id, games) {
    super(root, `/ws/club/${id}?page=club`);
    this.id = id;
    this.games = games;
    this.api = `/api/clubs/${id}`;
    setTimeout(() => this.#showAsLastSeen(), PATIENCE_MS);
  }

  /** With the games and payments that this phone has yet to send. @returns {State & {provisional?: boolean}} */
  get club() {
    return this.#withUnsent ?? this.frame;
  }

  /** Undefined with the read-only link. */
  get me() {
    return this.club.members.find(({ id }) => id === this.club.you);
  }

  get active() {
    return this.club.members.filter(({ retired }) => !retired);
  }

  /** What waits on this phone may name somebody who has since been enrolled, or merged away. @param {string} given */
  knownAs(given) {
    const id = this.keeper?.queue.enrolled.get(given) ?? given;
    // A frame that an earlier release kept has none.
    return this.frame.aliases?.[id] ?? id;
  }

  /** @param {string} id @returns {MemberInfo} */
  member(id) {
    const gone = {
      id,
      name: "…",
      colour: 0,
      balance: 0,
      in_play: 0,
      admin: false,
      retired: true,
      claimed: false,
      phone: false,
      pay_link: null,
    };
    return this.club.members.find((member) => member.id === this.knownAs(id)) ?? gone;
  }

  /** As a label that stands alone. @param {string} id */
  name(id) {
    return id === this.club.you ? t("You") : this.member(id).name;
  }

  /** @param {string} game */
  forMoney(game) {
    return this.games.some(({ name, for_money }) => name === game && for_money);
  }

  /** @param {string} game */
  titleOf(game) {
    return this.games.find(({ name }) => name === game)?.title ?? game;
  }

  /** @param {Record<string, Record<string, any>>} [rules] By game: those of the game just played. */
  startGame(rules) {
    openStart(this, rules);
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
  act(path, body) {
    return this.post(path, body).catch(complain);
  }

  /** @override @param {State | null} previous */
  receive(previous) {
    this.#withUnsent = null;
    if (!previous) this.#prepareForNoSignal();
    else if (!this.keeper?.isBusy) followStart(this, previous);
    remember(`club:${this.id}`, this.frame);
    this.#waiting = null;
    document.title = `${this.club.name} · Cantina`;
  }

  /** @override @param {Waiting | import("types/room").ErrorFrame} frame */
  receiveOther(frame) {
    if (frame.type === "waiting") {
      this.#waiting = frame;
    } else if (frame.code === "forbidden" && this.#waiting) {
      const { knock, name } = this.#waiting;
      this.farewell = withdrawn.has(knock)
        ? t("You have taken your request back. To ask again, open the invite link.")
        : t("You were not let in as {name}. Ask an admin.", { name });
    } else if (frame.code !== "forbidden" && frame.code !== "not_found") {
      return;
    }
    remember(`club:${this.id}`, null);
    this.redraw();
  }

  /** @override @param {import("../../lib/connection.js").Status} status */
  statusChanged(status) {
    if (status === "offline") this.#showAsLastSeen();
    // A browser never retries a script that failed to load.
    if (status === "online" && this.#unloadable && !document.querySelector("dialog[open]")) location.reload();
  }

  #showAsLastSeen() {
    const kept = !this.frame && !this.#waiting && recall(`club:${this.id}`, this.frame);
    if (kept) this.adopt(kept);
  }

  async #prepareForNoSignal() {
    try {
      if (this.me) this.keeper = await (await import("./offline/keeper.js")).loadOfflineKeeper(this);
    } catch (error) {
      this.#unloadable = !this.online;
      console.warn(error);
      return;
    }
    this.redraw();
    this.root.dataset.ready = "";
    keepForOffline();
  }

  /** @override */
  draw() {
    if (this.#waiting) return this.drawWithoutFrame();
    this.#withUnsent = this.keeper?.tend() ?? null;
    tellApart(this.club.members);
    return this.keeper?.drawTable() ?? [this.#bar(), knocksToAnswer(this), this.#body(), this.#actions()];
  }

  /** @override */
  afterDraw() {
    this.keeper?.afterDraw();
  }

  /** @override */
  drawWithoutFrame() {
    if (!this.#waiting) return super.drawWithoutFrame();
    return [bar(t("Club")), h("main.body", { key: "waiting" }, ownKnock(this, this.#waiting))];
  }

  #bar() {
    /** @param {string} label @param {string} symbol @param {() => unknown} onclick */
    const button = (label, symbol, onclick) => h("button.icon-btn", { "aria-label": label, onclick }, icon(symbol));
    const facts = [
      plural("{count} member", "{count} members", this.active.length),
      this.club.nights > 0 && plural("{count} night", "{count} nights", this.club.nights),
    ];
    const offline = !this.online && h("span", { role: "status" }, t("No signal · as last seen"));
    return bar(
      this.club.name,
      offline || facts.filter(Boolean).join(" · "),
      button(t("History"), "clock", () => openHistory(this)),
      this.me && button(t("Invite"), "share", () => openSharedLink(this, "invite")),
      button(t("Menu"), "menu", () => openClubMenu(this)),
    );
  }

  #body() {
    const blank = this.club.entries === 0 && !this.club.provisional;
    const history = this.#latest.value;
    return h(
      "main.body.club",
      { key: "club" },
      h(
        ".leaf",
        null,
        strandedEntries(() => this.redraw()),
        this.keeper?.lines(),
        debtCard(this, this.#settleUp),
        unfinished(this),
        blank && this.me && this.#welcome(),
        lastNightCard(this, history),
        kittyCard(this, history),
        nextNightCard(this),
      ),
      h(
        ".leaf",
        null,
        balances(this),
        !blank && this.#settleUp.draw(),
        h("small.centred", null, t("Cantina only keeps the record, and moves no money.")),
      ),
    );
  }

  #welcome() {
    return h(
      "section.first-night.paper.padded.column",
      null,
      h("h2", null, t("The books are open")),
      h("p", null, t("Every game you finish goes in here, with who owes whom. Members need no phone to be counted.")),
      h("button.btn.small", { onclick: () => openSharedLink(this, "invite") }, icon("share"), t("Invite the others")),
    );
  }

  #actions() {
    if (!this.me) return h("footer.actions", null, h("small.grow.centred", null, t("You have the read-only link.")));
    const resume = resumeButton(this);
    const onclick = () => openStart(this);
    return h(
      "footer.actions",
      null,
      resume,
      resume
        ? h("button.btn.square", { key: "new", onclick, "aria-label": t("New game") }, icon("plus"), t("New"))
        : h("button.btn.main.grow", { key: "start", onclick }, t("Start a game")),
      !resume && this.#besideStart(),
    );
  }

  #besideStart() {
    const { sharing } = this;
    if (!sharing) return h("a.btn.small", { href: `/n/new?club=${this.id}` }, t("Host a night"));
    return h("button.btn.small", { key: "share", onclick: sharing.run }, icon(sharing.icon), sharing.label);
  }

  /** The way to the picture of the last night that was played, if one was. */
  get sharing() {
    const night = lastNight(this.#latest.value)?.night;
    if (!night) return null;
    const run = () => openCard(this.online, async () => (await import("./pot/card.js")).eveningOf(this));
    return { label: isTonight(this, night) ? t("Share tonight") : t("Share last night"), icon: "share", run };
  }
}
