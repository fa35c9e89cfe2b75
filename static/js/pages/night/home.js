/** The home page's list of this device's nights. */

import { get } from "../../lib/api.js";
import { find, h, patch } from "../../lib/dom.js";
import { plural, t, tc } from "../../lib/i18n.js";

/** @import {NightSummary} from "types/night-api" */

const MOST_FINISHED = 2;

/** @param {NightSummary} night */
function row({ night, game, title, stage, guests, finished }) {
  return h(
    "li",
    { key: night },
    h(
      "a.list-row",
      { href: `/n/${night}` },
      h("span.badge", null, find(`[data-game="${game}"] .game-art`).cloneNode(true)),
      h(
        "span.grow",
        null,
        h("b.cut", null, title),
        h("small.cut", null, [stage, plural("{count} guest", "{count} guests", guests)].join(" · ")),
      ),
      h("span.pill", null, finished ? t("Podium") : tc("verb", "Open")),
    ),
  );
}

addEventListener("pageshow", async () => {
  // The list of tables says so if the server cannot be reached.
  /** @type {NightSummary[]} */
  const nights = await get("/api/nights").catch(() => []);
  const finished = nights.filter((night) => night.finished).slice(0, MOST_FINISHED);
  const list = find("#nights .list");
  patch(list, [...nights.filter((night) => !night.finished), ...finished].map(row));
  list.hidden = !nights.length;
});
