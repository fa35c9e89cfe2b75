/** Lines under the bar, for what needs saying or deciding now. */

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { complain } from "../../ui/toasts.js";
import { awayFor } from "./seats.js";

/** @import {RoomPage} from "./page.js" */

const WORTH_SAYING_AFTER_SECONDS = 20;

/** @param {string} key @param {string} text @param {({label: string, run: () => unknown} | false)[]} buttons */
function strip(key, text, ...buttons) {
  return h(
    ".strip",
    { key },
    h("p.grow", { role: "status" }, text),
    buttons.map((button) => button && h("button.btn.small", { onclick: button.run }, button.label)),
  );
}

/** @param {RoomPage} page */
export function banners(page) {
  return [page.frame.you.host && knocks(page), page.screen === "table" && aboutTheGame(page)];
}

/** @param {RoomPage} page */
function knocks({ frame, context }) {
  return frame.you.knocks?.map(({ knock, seat, name }) => {
    const sitter = context.names[seat];
    const text = name ? `${name} asks to take over ${sitter}’s seat.` : `Is that ${sitter} on another device?`;
    const answer = (/** @type {boolean} */ admit) => () => context.room({ type: "answer_knock", knock, admit });
    return strip(knock, text, { label: "No", run: answer(false) }, { label: "Let in", run: answer(true) });
  });
}

/** @param {RoomPage} page */
function aboutTheGame(page) {
  const { frame, room, context, seated } = page;
  const { host, own } = frame.you;
  const becomeHost = page.mayTakeHost && { label: "Be the host", run: () => context.room({ type: "take_host" }) };
  if (frame.view.result)
    return strip("over", "The game is over.", { label: "Result", run: () => page.lookBack(false) });
  if (room.paused) {
    const resume = { label: "Resume", run: () => context.room({ type: "resume" }) };
    return strip("paused", "The game is paused.", host ? resume : becomeHost);
  }
  const mover = room.mode === "play" ? room.seats[frame.view.to_move] : undefined;
  if (seated && mover && !mover.level && (awayFor(mover) ?? 0) >= WORTH_SAYING_AFTER_SECONDS) {
    const playFor = { label: "Play for them", run: () => context.room({ type: "play_for", turn: frame.turn }) };
    const options = { label: "More", run: () => context.openSeat(frame.view.to_move) };
    return strip("away", `${mover.name} is away.`, ...(host ? [playFor, options] : [becomeHost]));
  }
  const me = own === null ? null : room.seats[own];
  if (me?.status === "left" && !page.game.for_money && !page.arranged) {
    const rejoin = () => post(`/api/rooms/${page.id}/seats`, { name: me.name }).catch(complain);
    return strip("left", "You have resigned.", { label: "Join in again", run: rejoin });
  }
  return me?.status === "waiting" && strip("waiting", "You are in the next game.");
}
