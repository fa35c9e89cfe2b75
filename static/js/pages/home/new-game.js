import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { newId } from "../../lib/ids.js";
import { myName } from "../../lib/storage.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { field, form } from "../../ui/forms.js";

/** @import {GameInfo, NewRoom} from "types/api" */

const NAMELESS = t("Amigo");

/** One id until it succeeds, so that a retry opens one room. */
let attempt = newId();

/** @param {GameInfo} game @param {string} way `friends`, `bots` or `score`. @param {string} name */
export async function openRoom(game, way, name) {
  const bots = Array.from({ length: game.best_with - 1 }, () => /** @type {const} */ ("casual"));
  // A game that starts at once should not take all evening.
  const rules = game.short_game;
  /** @type {Record<string, Partial<NewRoom>>} */
  const ways = { friends: {}, score: { mode: "score" }, bots: { bots, rules, coach: true, start: true } };
  const id = `${attempt} ${game.name} ${way}`;
  const currency = game.for_money ? (await get("/api/currencies")).suggested : undefined;
  const { room } = await post("/api/rooms", {
    id,
    game: game.name,
    name: name.trim() || NAMELESS,
    currency,
    ...ways[way],
  });
  myName.set(name);
  location.assign(`/r/${room}`);
}

addEventListener("pagehide", () => {
  attempt = newId();
  closeDialogs();
});

/** @param {GameInfo} game */
export function openNewGame(game) {
  /** @param {string} name @param {string} label @param {string} detail @param {object} [props] */
  const way = (name, label, detail, props) =>
    h("button.btn.stacked", { type: "submit", name, ...props }, label, h("small", null, detail));
  const known = myName.get();
  openDialog({
    title: game.title,
    draw: () => [
      form(
        ({ name }, button) => openRoom(game, button?.name ?? "friends", name),
        field(t("Your name"), {
          name: "name",
          value: known,
          required: true,
          autocomplete: "nickname",
          autofocus: !known,
        }),
        [
          way("friends", t("Play with friends"), t("Each on their own phone, or sharing one"), { class: "main" }),
          way("bots", t("Play against bots"), t("With a coach, starting at once"), { formnovalidate: true }),
          game.modes.includes("score") && way("score", t("Keep score"), t("For a game at a real table")),
        ],
      ),
      h("a.text-link", { href: `/rules/${game.name}` }, t("How to play")),
    ],
  });
}
