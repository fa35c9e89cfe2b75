/** A room's personal links and knocks. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { myName } from "../../lib/storage.js";
import { knock, knockBanner, waitingNotice } from "../../shared/access/knocks.js";
import { keepLinkAdvice } from "../../shared/access/links.js";
import { askText, choose } from "../../ui/prompts.js";
import { complain } from "../../ui/toasts.js";

/** @import {SeatInfo} from "types/room" */
/** @import {RoomPage} from "./page.js" */

/** @param {SeatInfo} seat */
const hasPhone = (seat) => !seat.bot && !seat.keeper && seat.status !== "removed";

/** Whether nobody but the host could answer a knock, even by taking the role over. @param {RoomPage} page */
const hostIsAlone = ({ room }) => !room.seats.some((seat, number) => number !== room.host && hasPhone(seat));

/** @param {RoomPage} page @returns {import("../../shared/access/knocks.js").Answer} */
const answerer = (page) => (knock, answer) =>
  page.context.send({ type: "room", action: { type: "answer_knock", knock, ...answer } });

/** @param {RoomPage} page @param {number} seat @returns {import("../../shared/access/links.js").Holder} */
export function linkHolder({ id, room, frame }, seat) {
  return { path: `/api/rooms/${id}/links`, whose: { seat }, name: room.seats[seat].name, own: seat === frame.you.own };
}

/** For the lobby, once there are others who depend on the host's phone. @param {RoomPage} page */
export function linkAdvice(page) {
  const { host, own } = page.frame.you;
  const due = host && own !== null && !page.room.parent && page.room.seats.length > 1 && hostIsAlone(page);
  const advice = due && keepLinkAdvice();
  return advice && h(".panel", { key: "advice" }, advice);
}

/** For the host. @param {RoomPage} page */
export function knocksToAnswer(page) {
  const { seats, host } = page.room;
  const knocks = (page.frame.you.knocks ?? []).map(({ knock, seat, name }) => ({
    id: knock,
    name: seats[seat].name,
    phone: hasPhone(seats[seat]),
    host: seat === host,
    newcomer: name,
  }));
  return knockBanner(knocks, answerer(page));
}

/** For the device that has knocked. @param {RoomPage} page */
export function ownKnock(page) {
  const asked = page.frame.you.knocks?.[0];
  if (!asked) return null;
  const sentences = [t("The host has been asked for {name}’s seat.", { name: page.context.names[asked.seat] })];
  if (page.hostIsAway && hostIsAlone(page)) {
    sentences.push(
      t("They are away, and nobody else has a phone at this table."),
      t("If you are the host, open the link that you kept, or the browser that you played in."),
      t("Failing that, give this page’s address to whoever runs the server: “cantina admin-link” makes a new link."),
    );
  } else if (page.hostIsAway) {
    sentences.push(t("They are away, but any player can take over as host from the menu."));
  }
  return waitingNotice(asked.knock, sentences, answerer(page));
}

/** Asks the host for a seat that is taken. @param {RoomPage} page @param {number} seat */
export async function knockOn(page, seat) {
  const { name, player, bot } = page.room.seats[seat];
  /** @param {string} [name] A newcomer's. */
  const ask = (name) => knock(page.connection, { type: "room", action: { type: "knock", seat, player, name } });
  const choices = [
    { value: "same", label: t("I am {name}", { name }), detail: t("On another phone or browser"), tone: "main" },
    { value: "other", label: t("I am taking their place") },
  ];
  const offered = page.game.for_money && page.room.phase !== "lobby" ? choices.slice(0, 1) : choices;
  const who = bot
    ? "other"
    : await choose({ title: t("{name}’s seat", { name }), text: t("The host will be asked."), choices: offered });
  if (who === "same") ask().catch(complain);
  if (who !== "other") return;
  const title = t("Take {name}’s place", { name });
  askText({ title, label: t("Your name"), value: myName.get(), yes: t("Ask the host"), save: ask });
}
