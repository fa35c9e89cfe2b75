/** What is under the thumb: for a host the night's next step, and for a guest the way to their table. */

import { h } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { icon } from "../../../ui/icons.js";
import { choose, confirm } from "../../../ui/prompts.js";
import { timeOfDay } from "../clock.js";
import { drawTables } from "./moving.js";
import { callLastRound, endSitting, finishNight } from "./stopping.js";
import { isAnotherEvening, movedToToday } from "./timing.js";

/** @import {NightPage} from "../page.js" */

const SHORT_SITTING_MINUTES = 15;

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
      h("a.btn.grow", { href: `/n/${page.id}/standings` }, icon("print"), t("Print")),
      h("a.btn.grow", { href: `${page.api}/results.xlsx`, download: "" }, icon("download"), t("Results")),
    ];
  }
  const number = myTable?.number ?? "";
  const way = page.myTurn ? t("Your turn at table {number}", { number }) : t("Go to table {number}", { number });
  const go = myTable?.room && !myTable.over && h("a.btn.main.grow", { href: `/r/${myTable.room}` }, way, icon("arrow"));
  if (page.working) return main(t("Working out the seating…"), () => {}, { disabled: true });
  if (page.isHost) return night.paused ? main(t("Resume the night"), () => resume(page)) : host(page, go);
  if (!me) return main(t("Check in"), () => page.watch(false));
  if (!me.playing) return main(t("Play"), () => page.act({ type: "rejoin", guest: me.id }));
  if (!me.arrived) return main(t("I’m here"), () => page.act({ type: "tick", guests: [me.id], arrived: true }));
  const awaited = {
    check_in: t("Waiting for the host to seat everyone."),
    seating: night.draft ? t("Waiting for the host.") : t("Take your seat. The game opens here by itself."),
    playing: myTable ? t("Waiting for the other tables.") : t("Waiting for the host."),
    break: t("Waiting for the host."),
  }[night.phase];
  if (night.paused) return h("p.grow.centred.waiting", null, t("The night is paused. This link will still work."));
  return go || h("p.grow.centred.waiting", null, awaited);
}

/** @param {NightPage} page @param {import("../../../lib/dom.js").Child} go */
function host(page, go) {
  const { night } = page;
  const players = night.counts.playing;
  const missing = night.seat_range[0] - players;
  const draw = () => drawTables(page);
  const finish = () => finishNight(page);
  switch (night.phase) {
    case "check_in": {
      const label =
        missing > 0
          ? plural("Needs {count} more player", "Needs {count} more players", missing)
          : plural("Seat {count} player", "Seat {count} players", players);
      return main(label, draw, { disabled: missing > 0 });
    }
    case "seating":
      return [
        side("swap", t("Redraw"), draw),
        night.draft
          ? main(t("Show everyone their table"), () => page.act({ type: "show_seating" }))
          : main(t("Start sitting {number}", { number: night.sitting }), () => startSitting(page)),
      ];
    case "playing": {
      const call = () => callLastRound(page);
      const end = () => endSitting(page);
      if (go) return [night.last_round ? side("stop", t("End now"), end) : side("flag", t("Last round"), call), go];
      const [label, onclick] = night.last_round ? [t("End the sitting now"), end] : [t("Call the last round"), call];
      return h("button.btn.grow", { onclick }, icon("flag"), label);
    }
    default:
      return night.sitting < night.sittings
        ? [side("trophy", t("Finish"), finish), main(t("Seat sitting {number}", { number: night.sitting + 1 }), draw)]
        : [side("plus", t("One more"), draw), main(t("Show the podium"), () => page.act({ type: "finish" }))];
  }
}

/** @param {NightPage} page */
async function resume(page) {
  if (await moveToToday(page)) page.act({ type: "resume" });
}

/**
 * Its clock would not run, would give a sitting hours, or would have only the minutes that another evening left over.
 * False if the host thinks again.
 * @param {NightPage} page
 */
async function moveToToday(page) {
  const { starts_at, ends_at, lengths } = page.night;
  const now = new Date(page.secondsSince(0) * 1000);
  if (!ends_at || (lengths.length && !isAnotherEvening(new Date(ends_at), now))) return true;
  const times = movedToToday(starts_at ? new Date(starts_at) : null, new Date(ends_at), now);
  if (!times) return true;
  const planned = timeOfDay(Date.parse(starts_at ?? ends_at) / 1000, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  const chosen = await choose({
    title: t("Is the night today?"),
    text: t("It was planned for {time}.", { time: planned }),
    choices: [
      {
        value: /** @type {{starts_at: string | null, ends_at: string | null}} */ (times),
        label: t("Start now, and end at {time}", { time: timeOfDay(Date.parse(times.ends_at) / 1000) }),
        tone: "main",
      },
      { value: { starts_at: null, ends_at: null }, label: t("Start now, with no clock") },
    ],
  });
  return !!chosen && !!(await page.act({ type: "configure", ...chosen }));
}

/** A last round cannot be taken back, so the host is warned when the clock would call it at once. @param {NightPage} page */
async function startSitting(page) {
  if (!(await moveToToday(page))) return;
  const { ends_at, sitting, sittings } = page.night;
  const minutes = ends_at ? -page.secondsSince(Date.parse(ends_at) / 1000) / 60 / (sittings - sitting + 1) : 0;
  const question = {
    title: plural(
      "{count} minute is left for this sitting",
      "{count} minutes are left for this sitting",
      Math.ceil(minutes),
    ),
    text: t("The clock will soon call its last round. For longer, give the night a later end in its plan."),
    yes: t("Start anyway"),
  };
  if (minutes <= 0 || minutes > SHORT_SITTING_MINUTES || (await confirm(question))) page.act({ type: "start" });
}
