/** The page at /n/new. */

import { get, post } from "../../../lib/api.js";
import { find, h, patch } from "../../../lib/dom.js";
import { plural, t } from "../../../lib/i18n.js";
import { newId } from "../../../lib/ids.js";
import { myName, recall, remember } from "../../../lib/storage.js";
import { fetchSetUp } from "../../../shared/house-rules.js";
import { changeSetUp } from "../../../shared/set-up.js";
import { field, form, selectField, submitButton, switchField } from "../../../ui/forms.js";
import { icon } from "../../../ui/icons.js";
import { complain } from "../../../ui/toasts.js";
import { PlanForm } from "./plan-form.js";
import { isoOf, later, nextWeeks, USUAL_MINUTES } from "./timing.js";

/** @import {Currencies, GameInfo} from "types/api" */

const USUAL_GUESTS = 24;

const root = find("#new-night");
/**
 * @type {{games: GameInfo[], plan: import("types/night").PlanInfo, digits: number, club: string | null,
 *   currency: string | null, rules: Record<string, any>, most: Record<string, {sittings: number, rounds: number}>,
 *   like: {night: string, guests: number, host: string, playing: boolean} | null}}
 */
const given = JSON.parse(root.dataset.given ?? "");
const { games, club, rules, like } = given;
const pictures = games.map(({ name }) => find(`[data-art="${name}"] .game-art`));
const wanted = like ? given.plan.game : recall("night-game", given.plan.game);
let game = games.find(({ name }) => name === wanted) ?? games[0];
let currency = given.currency;
/** @type {Currencies | null} */
let known = null;
let playing = like?.playing ?? true;
const fields = new PlanForm({ ...given.plan, ...comingTimes(given.plan) }, like?.guests ?? USUAL_GUESTS, setting, draw);
/** One id until it succeeds, so that a retry opens one night. */
let attempt = newId();
addEventListener("pagehide", () => {
  attempt = newId();
});

/** A first night starts on the next half hour. @param {import("types/night").PlanInfo} plan */
function comingTimes({ starts_at, ends_at }) {
  const now = new Date();
  if (like && !ends_at) return { starts_at: null };
  const soon = later(now, 30 - (now.getMinutes() % 30));
  const { start, end } = ends_at
    ? nextWeeks(starts_at ? new Date(starts_at) : later(new Date(ends_at), -USUAL_MINUTES), new Date(ends_at), now)
    : { start: soon, end: later(soon, USUAL_MINUTES) };
  return { starts_at: isoOf(start), ends_at: isoOf(end) };
}

function coinage() {
  const code = currency ?? known?.suggested ?? given.plan.currency;
  return { currency: code, digits: known?.currencies.find((each) => each.code === code)?.digits ?? given.digits };
}

async function loadCurrencies() {
  known ??= await get("/api/currencies");
}

function setting() {
  const choices = known?.currencies.map(({ code, name }) => ({ value: code, label: name }));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    currency = target.value;
    draw();
  };
  return {
    game,
    coinage: coinage(),
    inClub: !!club,
    most: like ? undefined : given.most[game.name],
    // In a game for money it goes with the stakes, among the house rules.
    currency:
      choices &&
      !club &&
      !game.for_money &&
      selectField(t("Currency"), choices, { value: coinage().currency, onchange }),
  };
}

/** By game and rules, the answers to the questions that tables disagree on. @type {Map<string, string>} */
const knownAnswers = new Map();

function answers() {
  const key = JSON.stringify([game.name, rules[game.name]]);
  if (!knownAnswers.has(key)) {
    knownAnswers.set(key, "");
    fetchSetUp(game, { rules: rules[game.name], mode: "play", night: true }).then(({ questions }) => {
      knownAnswers.set(key, questions.map(({ phrase }) => phrase).join(" · "));
      draw();
    }, complain);
  }
  return knownAnswers.get(key);
}

async function openRules() {
  await loadCurrencies();
  changeSetUp({
    game,
    mode: "play",
    night: true,
    from: { rules: rules[game.name], currency: coinage().currency },
    anyCurrency: !club,
    async save(chosen) {
      rules[game.name] = chosen.rules;
      currency = chosen.currency ?? currency;
      draw();
    },
  });
}

/** @param {Record<string, string>} values */
async function create(values) {
  await loadCurrencies();
  const { night } = await post("/api/nights", {
    ...(await fields.read(true)),
    like: like?.night,
    id: attempt,
    game: game.name,
    name: values.name ?? t("Host"),
    playing,
    club,
    rules: rules[game.name],
    currency: coinage().currency,
  });
  if (values.name) myName.set(values.name);
  remember("night-game", game.name);
  location.replace(`/n/${night}`);
}

/** @param {GameInfo} each @param {number} at */
function gameCard(each, at) {
  const onchange = () => {
    game = each;
    draw();
  };
  return h(
    "label.game.paper",
    { class: { chosen: each === game } },
    h("input", { type: "radio", name: "game", checked: each === game, onchange }),
    h("span.picture", null, pictures[at]),
    h("b", null, each.title),
  );
}

function togglePlaying() {
  playing = !playing;
}

function draw() {
  const all = [
    like &&
      h(
        "p.panel.padded",
        null,
        plural(
          "{count} guest comes along, with the seating wishes.",
          "{count} guests come along, with the seating wishes.",
          like.guests,
        ),
      ),
    h("fieldset.games", { "aria-label": t("Game") }, games.map(gameCard)),
    !club &&
      field(t("Your name"), {
        name: "name",
        value: like?.host ?? myName.get(),
        required: true,
        autocomplete: "nickname",
      }),
    switchField(t("I’m playing too"), { name: "playing", checked: playing, onchange: togglePlaying }),
    fields.draw(),
    h(
      "button.list-row.panel",
      { onclick: () => openRules().catch(complain) },
      h("span.grow", null, h("b", null, t("House rules")), h("small", null, answers())),
      icon("next"),
    ),
  ];
  patch(root, form(create, all, submitButton(t("Open check-in"))));
}

draw();
loadCurrencies().then(draw, complain);
