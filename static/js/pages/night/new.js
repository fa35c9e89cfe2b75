/** The page at /n/new. */

import { get, post } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { myName, recall, remember } from "../../lib/storage.js";
import { editRules } from "../../shared/house-rules.js";
import { field, form, submitButton, switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/toasts.js";
import { planFields, readPlan } from "./host/plan-fields.js";

/** @import {Currencies, GameInfo} from "types/api" */

const root = find("#new-night");
/** @type {{games: GameInfo[], plan: import("./host/plan-fields.js").Plan, club: string | null, currency: string | null, rules: Record<string, any>}} */
const given = JSON.parse(root.dataset.given ?? "");
const { games, club, rules } = given;
const pictures = games.map(({ name }) => find(`[data-art="${name}"] .game-art`));
let game = games.find(({ name }) => name === recall("night-game", "")) ?? games[0];
let currency = given.currency;
let playing = true;
/** One id until it succeeds, so that a retry opens one night. */
let attempt = newId();
addEventListener("pagehide", () => {
  attempt = newId();
});

async function coinage() {
  /** @type {Currencies} */
  const { suggested, currencies } = await get("/api/currencies");
  const code = currency ?? suggested;
  return { currency: code, digits: currencies.find((each) => each.code === code)?.digits ?? 0 };
}

async function openRules() {
  editRules({
    game,
    mode: "play",
    rules: rules[game.name],
    coinage: await coinage(),
    anyCurrency: !club,
    async save(chosen) {
      rules[game.name] = chosen.rules;
      currency = chosen.currency;
      draw();
    },
  });
}

/** @param {Record<string, string>} values */
async function create(values) {
  const { night } = await post("/api/nights", {
    ...readPlan(values),
    id: attempt,
    game: game.name,
    name: values.name ?? t("Host"),
    playing,
    club,
    rules: rules[game.name],
    currency: game.for_money ? (await coinage()).currency : undefined,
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
  const same = (/** @type {Record<string, any>} */ other) =>
    game.options.every(({ name }) => other[name] === rules[game.name][name]);
  const preset = game.presets.find((each) => same(each.rules))?.label ?? t("Your own mix");
  const fields = [
    h("fieldset.games", { "aria-label": t("Game") }, games.map(gameCard)),
    !club && field(t("Your name"), { name: "name", value: myName.get(), required: true, autocomplete: "nickname" }),
    switchField(t("I’m playing too"), { name: "playing", checked: playing, onchange: togglePlaying }),
    planFields(given.plan, game),
    h(
      "button.list-row.panel",
      { onclick: () => openRules().catch(complain) },
      h("span.grow", null, h("b", null, t("House rules")), h("small", null, preset)),
      icon("next"),
    ),
  ];
  patch(root, form(create, fields, submitButton(t("Open check-in"))));
}

draw();
