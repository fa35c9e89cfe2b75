import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { myName } from "../../lib/storage.js";
import { openSetUp, rememberRules } from "../../shared/set-up.js";
import { closeDialogs } from "../../ui/dialogs.js";
import { field } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";

/** @import {GameInfo, NewRoom} from "types/api" */
/** @import {Chosen} from "../../shared/set-up.js" */

const NAMELESS = t("Amigo");

/** One id while the same table is asked for, so that a retry opens one room. */
let attempt = { id: "", table: "" };

/**
 * @param {GameInfo} game @param {string} way `friends`, `bots` or `score`. @param {string} name
 * @param {Chosen} [chosen] Without it, the usual rules in a game that will not take all evening.
 */
export async function openRoom(game, way, name, chosen) {
  const bots = Array.from({ length: game.best_with - 1 }, () => /** @type {const} */ ("casual"));
  const { take_backs } = game;
  /** @type {Record<string, Partial<NewRoom>>} */
  const ways = {
    friends: { take_backs },
    score: { mode: "score" },
    bots: { bots, take_backs, coach: true, start: true },
  };
  const rules = chosen?.rules ?? { ...game.usual_rules, ...game.short_game };
  const currency = game.for_money ? (chosen?.currency ?? (await get("/api/currencies")).suggested) : undefined;
  const table = { game: game.name, rules, currency, ...ways[way] };
  if (JSON.stringify(table) !== attempt.table) attempt = { id: newId(), table: JSON.stringify(table) };
  const { room } = await post("/api/rooms", { id: attempt.id, name: name.trim() || NAMELESS, ...table });
  if (chosen) rememberRules(game, chosen);
  myName.set(name);
  location.assign(`/r/${room}`);
}

addEventListener("pagehide", () => {
  attempt = { id: "", table: "" };
  closeDialogs();
});

/** @param {GameInfo} game */
export function openNewGame(game) {
  const known = myName.get();
  openSetUp({
    game,
    mode: "play",
    anyCurrency: true,
    fields: () => !known && field(t("Your name"), { name: "name", required: true, autocomplete: "nickname" }),
    footer: h("a.text-link", { href: `/rules/${game.name}` }, t("How to play")),
    // Enter presses the first of these.
    buttons: h(
      ".ways",
      null,
      h("button.btn.main", { type: "submit", name: "friends" }, t("Invite players")),
      h("button.btn.square", { type: "submit", name: "bots", formnovalidate: true }, icon("bot"), t("Practise")),
      game.modes.includes("score") &&
        h("button.btn.square", { type: "submit", name: "score" }, icon("sheet"), t("Keep score")),
    ),
    save: (chosen, { name = known }, button) => openRoom(game, button?.name ?? "friends", name, chosen),
  });
}
