/** All that can be done with one seat, by whoever is looking. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { openPersonalLink } from "../../shared/access/links.js";
import { menuList, openDialog } from "../../ui/dialogs.js";
import { askText, choose, confirm } from "../../ui/prompts.js";
import { knockOn, linkHolder } from "./access.js";
import { waysOn } from "./menus/absent.js";

/** @import {Entries} from "../../ui/dialogs.js" */
/** @import {RoomPage} from "./page.js" */

/** @param {RoomPage} page @param {number} number */
export function openSeatMenu(page, number) {
  // The menu follows the player, whose seat number may change while it is open.
  const { player, name } = page.room.seats[number];
  const find = () => page.room.seats.findIndex((seat) => seat.player === player);
  openDialog({
    title: () => page.room.seats[find()]?.name ?? name,
    draw(dialog) {
      const seat = find();
      if (seat < 0) return h("p", null, t("{name} has left the table.", { name }));
      const menu = new SeatMenu(page, seat);
      return [h("p", null, menu.about()), menuList([...menu.inGame(), ...menu.always()], dialog)];
    },
  });
}

/** Resigning, as offered in the room's own menu too. @param {RoomPage} page @param {number} seat */
export function resignEntry(page, seat) {
  return new SeatMenu(page, seat).resign();
}

class SeatMenu {
  /** @param {RoomPage} page @param {number} seat */
  constructor(page, seat) {
    this.page = page;
    this.seat = seat;
    this.info = page.room.seats[seat];
    this.name = this.info.name;
    this.on = { seat, player: this.info.player };
    this.host = page.frame.you.host;
    this.mine = page.frame.you.seats.includes(seat);
    this.own = page.frame.you.own === seat;
    /** On a shared phone, "you" could be anybody. */
    this.byName = page.context.you !== seat;
    this.playing = page.room.phase === "playing" && !this.info.status;
  }

  /** @param {import("types/room").RoomAction} action */
  #do(action) {
    return this.page.context.room(action);
  }

  /** As `#do`, for a form that shows the refusal itself. @param {import("types/room").RoomAction} action */
  #submit(action) {
    return this.page.context.send({ type: "room", action });
  }

  about() {
    const { room, context } = this.page;
    const { keeper, net } = this.info;
    return [
      t("Seat {seat} of {seats}.", { seat: this.seat + 1, seats: room.seats.length }),
      room.host === this.seat && t("The host."),
      keeper && (this.mine ? t("Plays on this phone.") : t("Plays on {name}’s phone.", { name: keeper })),
      net && t("{amount} over this table’s games.", { amount: context.money(net, { signed: true }) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @returns {Entries} */
  inGame() {
    const penalises = this.host && this.playing && this.page.game.has_penalties;
    return [
      ...waysOn(this.page, this.seat),
      penalises && { icon: "warning", label: t("Give a penalty"), run: () => this.#penalise() },
    ];
  }

  /** @returns {Entries} */
  always() {
    const { room, seated } = this.page;
    const { bot, keeper } = this.info;
    const inCharge = this.host || this.mine;
    const reorders = this.host && room.phase === "lobby";
    const isHost = room.host === this.seat;
    return [
      inCharge && !room.parent && { icon: "edit", label: t("Rename"), run: () => this.#rename() },
      reorders && this.seat > 0 && { icon: "up", label: t("Move earlier"), stay: true, run: () => this.#move(-1) },
      reorders &&
        this.seat < room.seats.length - 1 && {
          icon: "down",
          label: t("Move later"),
          stay: true,
          run: () => this.#move(1),
        },
      this.own && { icon: "link", label: t("Move me to another phone"), href: "/me" },
      this.mine &&
        !this.own &&
        !room.parent && {
          icon: "link",
          label: t("Move to their own phone"),
          detail: t("With a personal link"),
          run: () => openPersonalLink(linkHolder(this.page, this.seat)),
        },
      this.host &&
        this.#otherPhones.length > 0 && {
          icon: "phone",
          label: t("Move to another player’s phone"),
          run: () => this.#moveToPhone(),
        },
      this.host &&
        !(isHost || bot || keeper || this.page.arranged) && {
          icon: "crown",
          label: t("Make host"),
          run: () => this.#do({ type: "make_host", ...this.on }),
        },
      this.page.mayTakeHost && takeHostEntry(this.page),
      !seated &&
        !this.host &&
        !room.parent && { icon: "phone", label: t("Ask for this seat"), run: () => knockOn(this.page, this.seat) },
      this.resign(),
      inCharge &&
        this.info.status !== "removed" && {
          icon: "leave",
          label: this.own ? t("Leave the table") : t("Remove"),
          danger: true,
          run: () => this.#remove(),
        },
    ];
  }

  resign() {
    const run = async () => {
      const title = this.byName ? t("Resign for {name}?", { name: this.name }) : t("Resign from this game?");
      const text = [t("The others play on, and the seat is kept for the next game."), this.#costOfLeaving()].join(" ");
      if (await confirm({ title, text, yes: t("Resign"), danger: true })) this.#do({ type: "resign", seat: this.seat });
    };
    return this.mine && this.playing && { icon: "flag", label: t("Resign"), danger: true, run };
  }

  /** The phones that a player who has none could move to, each as a choice of its owner's `player`. */
  get #otherPhones() {
    const { room, frame } = this.page;
    const { keeper, status } = this.info;
    if (!keeper || status === "removed") return [];
    const owners = room.seats.filter(
      (seat) => !(seat.bot || seat.keeper || seat.status === "removed" || seat.name === keeper),
    );
    const own = room.seats[frame.you.own ?? -1]?.player;
    const phones = owners.map(({ player, name, online }) => ({
      value: player,
      label: player === own ? t("This phone") : t("{name}’s phone", { name }),
      detail: online ? undefined : t("Away"),
    }));
    const hostHasNoSeat = frame.you.own === null && !this.mine;
    return hostHasNoSeat ? [{ value: "", label: t("This phone") }, ...phones] : phones;
  }

  async #moveToPhone() {
    const title = t("Whose phone will {name} use?", { name: this.name });
    const owner = await choose({ title, choices: this.#otherPhones });
    if (owner === null) return;
    const to = owner ? this.page.room.seats.findIndex(({ player }) => player === owner) : null;
    this.#do({ type: "move_to_phone", ...this.on, to });
  }

  #costOfLeaving() {
    const placed = t("A player who leaves is placed behind all who finish.");
    return this.page.game.for_money ? [placed, t("What is left of the stake goes into the pot.")].join(" ") : placed;
  }

  #rename() {
    const save = async (/** @type {string} */ name) => {
      await this.#submit({ type: "rename", ...this.on, name });
      if (this.own) myName.set(name);
    };
    askText({
      title: t("Rename {name}", { name: this.name }),
      label: t("Name"),
      value: this.name,
      yes: t("Rename"),
      save,
    });
  }

  /** @param {number} step */
  #move(step) {
    const order = [...this.page.room.seats.keys()];
    order.splice(this.seat + step, 0, ...order.splice(this.seat, 1));
    this.#do({ type: "reorder", order });
  }

  async #remove() {
    const title = this.own ? t("Leave the table?") : t("Remove {name}?", { name: this.name });
    const text = this.playing
      ? [t("This counts as resigning from the game."), this.#costOfLeaving()].join(" ")
      : undefined;
    const yes = this.own ? t("Leave") : t("Remove");
    const in_lobby = this.page.room.phase === "lobby";
    if (await confirm({ title, text, yes, danger: true })) this.#do({ type: "remove", ...this.on, in_lobby });
  }

  #penalise() {
    askText({
      title: t("A penalty for {name}", { name: this.name }),
      label: t("What for"),
      placeholder: t("Host’s call"),
      yes: t("Give the penalty"),
      save: (reason) => this.#submit({ type: "penalty", ...this.on, ...(reason.trim() && { reason }) }),
    });
  }
}

/** @param {RoomPage} page */
export function takeHostEntry(page) {
  const run = () => page.context.room({ type: "take_host" });
  return { icon: "crown", label: t("Be the host"), detail: t("The host is away"), run };
}
