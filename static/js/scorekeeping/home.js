/** The home page's word on entries that have yet to reach their table or their club. */

import { find, patch } from "../lib/dom.js";
import { strandedInClubs } from "./club/home.js";
import { strandedEntries } from "./sync/stranded.js";

function draw() {
  const section = find("#stranded");
  const lines = [...strandedEntries(draw), ...strandedInClubs(draw)];
  patch(section, lines);
  section.hidden = !lines.some(Boolean);
}

draw();
// This also runs on coming back to a page that the browser kept.
addEventListener("pageshow", draw);
