/** What is under the thumb: for a host the night's next step, and for a guest the way to their table. */

import { h } from "../../../lib/dom.js";
import { counted } from "../../../lib/text.js";
import { icon } from "../../../ui/icons.js";
import { confirm } from "../../../ui/prompts.js";
import { drawTables } from "./moving.js";

/** @import {NightPage} from "../page.js" */

/** @param {string} label @param {() => unknown} onclick @param {object} [props] */
function main(label, onclick, props) {
  return h("button.btn.main.grow", { onclick, ...props }, label);
}

/** @param {string} sign @param {string} label @param {() => unknown} onclick @param {object} [props] */
function side(sign, label, onclick, props) {
  return h("button.btn.square", { onclick, ...props }, icon(sign), label);
}

/** @param {NightPage} page */
export function nextSteps(page) {
  return h(".actions", { key: "steps" }, steps(page));
}

/** @param {NightPage} page */
function steps(page) {
  const { night, myTable, me } = page;
  if (night.phase === "finished") {
    return [
      h("a.btn.grow", { href: `/n/${page.id}/standings` }, icon("print"), "Print"),
      h("a.btn.grow", { href: `${page.api}/results.csv`, download: "" }, icon("download"), "Results"),
    ];
  }
  const way = `${page.myTurn ? "Your turn at" : "Go to"} table ${myTable?.number}`;
  const go = myTable?.room && !myTable.over && h("a.btn.main.grow", { href: `/r/${myTable.room}` }, way, icon("arrow"));
  if (page.isHost) return night.paused ? main("Resume the night", () => page.act({ type: "resume" })) : host(page, go);
  if (!me) return main("Check in", () => page.watch(false));
  if (!me.playing) return main("Play", () => page.act({ type: "rejoin", guest: me.id }));
  const awaited = {
    check_in: "Waiting for the host to seat everyone.",
    seating: "Take your seat. The game opens here by itself.",
    playing: myTable ? "Waiting for the other tables." : "Waiting for the host.",
    break: "Waiting for the host.",
  }[night.phase];
  if (night.paused) return h("p.grow.centred.waiting", null, "The night is paused. This link will still work.");
  return go || h("p.grow.centred.waiting", null, awaited);
}

/** @param {NightPage} page @param {import("../../../lib/dom.js").Child} go */
function host(page, go) {
  const { night } = page;
  const players = night.guests.filter((guest) => guest.playing).length;
  const missing = night.seat_range[0] - players;
  const draw = () => drawTables(page);
  const start = () => page.act({ type: "start" });
  const finish = () => finishNight(page);
  switch (night.phase) {
    case "check_in": {
      const label = missing > 0 ? `Needs ${counted(missing, "more player")}` : `Seat ${counted(players, "player")}`;
      return main(label, draw, { disabled: missing > 0 });
    }
    case "seating":
      return [
        side("swap", "Redraw", draw),
        main(`Start sitting ${night.sitting}`, start, { disabled: page.justChanged }),
      ];
    case "playing": {
      const call = () => callLastRound(page);
      const end = () => endSitting(page);
      if (go) return [night.last_round ? side("stop", "End now", end) : side("flag", "Last round", call), go];
      const [label, onclick] = night.last_round ? ["End the sitting now", end] : ["Call the last round", call];
      return h("button.btn.grow", { onclick }, icon("flag"), label);
    }
    default:
      return night.sitting < night.sittings
        ? [side("trophy", "Finish", finish), main(`Seat sitting ${night.sitting + 1}`, draw)]
        : [side("plus", "One more", draw), main("Show the podium", () => page.act({ type: "finish" }))];
  }
}

/** @param {NightPage} page */
export async function callLastRound(page) {
  const text = "Every table finishes the round that it is playing, and stops.";
  if (await confirm({ title: "Call the last round?", text, yes: "Call it" })) page.act({ type: "last_round" });
}

/** @param {NightPage} page */
export async function endSitting(page) {
  const text = "Every table stops at once. Rounds that are not finished do not count.";
  const sure = await confirm({ title: "End the sitting now?", text, yes: "End it", danger: true });
  if (sure) page.act({ type: "end_sitting" });
}

/** @param {NightPage} page */
export async function finishNight(page) {
  const playing = page.night.phase === "playing";
  const text = `${playing ? "Every table stops at once, and the" : "The"} standings become the podium.`;
  const sure = await confirm({ title: "Finish the night?", text, yes: "Show the podium", danger: playing });
  if (sure) page.act({ type: "finish" });
}
