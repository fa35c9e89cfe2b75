/**
 * A game at a real table, on the club's own page, which needs no other page to load. It may begin on this phone alone,
 * and go on in a room once there is a signal.
 */

import { keepAwake } from "../../../lib/awake.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { remember } from "../../../lib/storage.js";
import { SAVED_HERE } from "../../../scorekeeping/ending.js";
import { ON_THIS_PHONE } from "../../../scorekeeping/sync/outbox.js";
import { linkTo } from "../../../scorekeeping/sync/room-link.js";
import { loadTable } from "../../../shared/game-table.js";
import { scoreSheet } from "../../../shared/score-sheet.js";
import { TableContext } from "../../../shared/table-context.js";
import { openDialog, openMenu } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { languageEntry } from "../../../ui/language.js";
import { complain } from "../../../ui/toasts.js";
import { askAbout, throwAway } from "./questions.js";

/** @import {StateFrame} from "types/room" */
/** @import {Arrival, Item} from "../../../scorekeeping/club/queue.js" */
/** @import {RoomLink} from "../../../scorekeeping/sync/room-link.js" */
/** @import {OfflineKeeper} from "./keeper.js" */

export class TableScreen {
  /** @type {import("../../../scorekeeping/real-table.js").RealTable<any> | null} */
  #table = null;
  /** @type {RoomLink | null} */
  #link = null;
  #gameNo = 0;
  /** The game, once it has gone to the club whole. @type {{item: Item, frame: StateFrame, arrival: Arrival} | null} */
  #sent = null;
  /** A hand that is being counted stays so when the game moves to a room. @type {TableContext["store"] | null} */
  #store = null;
  #context = /** @type {TableContext} */ (/** @type {unknown} */ (null));
  #keeper;

  /** @param {OfflineKeeper} keeper @param {string} key An item's id, or a room's. */
  constructor(keeper, key) {
    this.#keeper = keeper;
    this.key = key;
    if (!this.#item) this.#enter(key);
    this.#load();
  }

  get #item() {
    return this.#keeper.queue.find(this.key);
  }

  /** Null once there is no game to show. @returns {StateFrame | null} */
  get #frame() {
    const link = this.#link;
    if (link) return link.frame?.view && link.frame.room.game_no === this.#gameNo && !link.farewell ? link.frame : null;
    const item = this.#item;
    if (!item?.frame) return this.#sent?.frame ?? null;
    const { frame } = this.#keeper.queue.outboxOf(item);
    // What may be in the club's books already cannot be changed here.
    const paused = item.tried?.way === "whole";
    return frame.room.paused === paused ? frame : { ...frame, room: { ...frame.room, paused } };
  }

  /** The game on this phone has reached the club. @param {Item} item @param {Arrival} arrival */
  follow(item, arrival) {
    if (!arrival.room) {
      const { frame, view } = this.#keeper.queue.outboxOf(item);
      this.#sent = { item, arrival, frame: { ...frame, view, room: { ...frame.room, paused: true } } };
      return;
    }
    this.key = arrival.room;
    remember(`playing:${this.#keeper.page.id}`, this.key);
    this.#enter(this.key);
    // Another phone's table may seat the players in another order.
    if (item.room?.seats.some((there, seat) => there !== seat)) this.#load();
  }

  leave() {
    keepAwake(false);
    if (!this.#link) return;
    this.#link.held = false;
    this.#link.tend();
  }

  /** Null once there is no game to show. */
  draw() {
    const { page } = this.#keeper;
    const [frame, table, link] = [this.#frame, this.#table, this.#link];
    if (!frame) return null;
    link?.tend();
    const connection = { status: link?.online ? "online" : "offline", send: link?.send.bind(link) };
    const context = new TableContext(link?.room ?? ON_THIS_PHONE + this.key, frame, {
      connection: /** @type {any} */ (connection),
      latestFrame: () => frame,
      isCovered: () => false,
      redraw: () => (link ?? page).redraw(),
      openScores: () => this.#openSheet(),
      openSeat: () => {},
    });
    context.store = this.#store ??= context.store;
    this.#context = context;
    table?.show(context);
    keepAwake(!table?.view.result);
    const back = {
      "aria-label": t("Back to {name}", { name: page.club.name }),
      onclick: () => this.#keeper.show(null),
    };
    return [
      h(
        "header.bar.table-bar.offers-language",
        { key: "table bar" },
        h("button.icon-btn", back, icon("back")),
        h(".grow", null, h("h1", null, page.titleOf(frame.room.game)), h("small", null, table?.subtitle())),
        this.#pill(),
        h("button.icon-btn", { "aria-label": t("Menu"), onclick: () => this.#openMenu() }, icon("menu")),
      ),
      h("main.table-stage", { key: "table" }, table),
    ];
  }

  /** @param {string} room */
  #enter(room) {
    this.#link = linkTo(room, () => this.#keeper.page.redraw());
    this.#link.held = true;
    this.#gameNo = this.#link.frame?.room.game_no;
  }

  async #load() {
    [this.#table, this.#store] = [null, null];
    const table = /** @type {any} */ (await loadTable(this.#frame?.room.game ?? "", "score"));
    table.afterGame = () => this.#afterGame();
    this.#table = table;
    this.#keeper.page.redraw();
  }

  #pill() {
    const item = this.#item;
    if (item?.question || item?.refusal) {
      const pill = h(
        "span.pill.turn",
        null,
        icon("warning", "small"),
        item.refusal ? t("Not recorded") : t("Compare rounds"),
      );
      return h("button.outbox", { onclick: () => askAbout(this.#keeper, item) }, pill);
    }
    if (this.#link) return this.#table?.pill();
    return !this.#keeper.page.online && h("span.pill", { role: "status" }, t("No signal"));
  }

  /** @returns {import("../../../scorekeeping/ending.js").AfterGame} */
  #afterGame() {
    const { page } = this.#keeper;
    const onclick = () => {
      const { game, rules } = this.#context.frame.room;
      this.#keeper.show(null);
      page.startGame({ [game]: rules });
    };
    const next = h("button.btn.main.grow", { onclick }, t("Next game"));
    const saved = { title: t("Saved to the club"), next };
    if (this.#sent) return { ...saved, wayBack: { label: t("Undo"), icon: "undo", run: () => this.#reopen() } };
    if (this.#link && !this.#table?.hasUnsent) return saved;
    return { ...SAVED_HERE, detail: this.#item?.refusal ?? SAVED_HERE.detail, next };
  }

  /** The club reverses its entry, and the game goes on from before its last one. */
  #reopen() {
    const { queue } = this.#keeper;
    if (!this.#sent) return;
    const { item, arrival } = this.#sent;
    const entries = arrival.entries ?? [];
    const takeBack = this.#keeper.page.post(`/entries/${arrival.entry}/reverse`, { id: item.body.id });
    takeBack.then(() => {
      // On a slow signal, Undo gets tapped again.
      if (this.#sent?.item !== item) return;
      this.#sent = null;
      const { replaces: _, ...body } = item.body;
      const again = { ...item, id: newId(), tried: undefined, body: { ...body, id: newId() } };
      queue.outboxOf(again).adopt(entries.slice(0, -1), 1);
      this.#keeper.show(queue.add("game", again.body, again).id);
    }, complain);
  }

  #openSheet() {
    const sheet = () => this.#table?.ownSheet();
    openDialog({
      title: t("Score sheet"),
      wide: this.#context.names.length > 4,
      draw() {
        const shown = sheet();
        return shown && scoreSheet(shown);
      },
    });
  }

  #openMenu() {
    openMenu(t("Menu"), () => {
      const [table, item, link] = [this.#table, this.#item, this.#link];
      if (!table) return [];
      const ruling = table.mayEnter && !table.view.result && table.frame.you.host;
      return [
        { label: t("Score sheet"), icon: "sheet", run: () => this.#openSheet() },
        ...table.menu(),
        ruling &&
          !table.scoring.forMoney && { label: t("Someone is leaving"), icon: "leave", run: () => this.#openLeavers() },
        ruling && { label: t("End the game now"), icon: "stop", run: () => table.askBeforeEnding() },
        link?.online && {
          label: t("Open the table"),
          detail: t("To invite others, or show it on a TV"),
          icon: "arrow",
          href: `/r/${link.room}`,
        },
        languageEntry(),
        item &&
          !item.tried && {
            label: t("Throw this game away"),
            icon: "trash",
            danger: true,
            run: () => throwAway(this.#keeper, item),
          },
      ];
    });
  }

  #openLeavers() {
    const table = this.#table;
    if (!table) return;
    const seats = [...table.view.totals.keys()].filter((seat) => !table.view.left.includes(seat));
    openMenu(t("Who is not playing on?"), () =>
      seats.map((seat) => ({ label: this.#context.names[seat], run: () => table?.resign(seat) })),
    );
  }
}
