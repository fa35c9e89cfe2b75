import { find } from "../../lib/dom.js";
import { keepForOffline } from "../../lib/offline.js";
import { myName } from "../../lib/storage.js";
import { complain } from "../../ui/toasts.js";
import { setUpCode } from "./code.js";
import { showGreeting } from "./greeting.js";
import { openNewGame, openRoom } from "./new-game.js";
import { Tables } from "./tables.js";

const REFRESH_MS = 30_000;

/** @type {import("types/api").GameInfo[]} */
const games = JSON.parse(find("#games").dataset.games ?? "[]");

for (const game of games) {
  const card = find(`[data-game="${game.name}"]`);
  find(".game", card).addEventListener("click", () => openNewGame(game));
  find(".play-now", card).addEventListener("click", () => openRoom(game, "bots", myName.get()).catch(complain));
}
setUpCode(find("#join"));
const tables = new Tables(find("#tables"), games);

// This also runs on coming back to a page that the browser kept.
addEventListener("pageshow", () => {
  showGreeting(find("#greeting"));
  keepForOffline();
  tables.refresh();
});
document.addEventListener("visibilitychange", () => document.hidden || tables.refresh());
setInterval(() => document.hidden || tables.refresh(), REFRESH_MS);
