import { find } from "../../lib/dom.js";
import { keepForOffline } from "../../lib/offline.js";
import { myName } from "../../lib/storage.js";
import { complain } from "../../ui/toasts.js";
import { setUpCode } from "./code.js";
import { showGreeting } from "./greeting.js";
import { openNewGame, openRoom } from "./new-game.js";
import { showTables } from "./tables.js";

/** @type {import("types/api").GameInfo[]} */
const games = JSON.parse(find("#games").dataset.games ?? "[]");

for (const game of games) {
  const card = find(`[data-game="${game.name}"]`);
  find(".game", card).addEventListener("click", () => openNewGame(game));
  find(".play-now", card).addEventListener("click", () => openRoom(game, "bots", myName.get()).catch(complain));
}
setUpCode(/** @type {HTMLFormElement} */ (find("#join")));

// This also runs on coming back to a page that the browser kept.
addEventListener("pageshow", () => {
  showGreeting(find("#greeting"));
  keepForOffline();
  showTables(find("#tables"), games);
});
document.addEventListener("visibilitychange", () => document.hidden || showTables(find("#tables"), games));
