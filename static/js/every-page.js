/** What every page has, before its own script runs. */

import "./lib/polyfills.js";
import { getsNotices } from "./lib/device.js";
import { guardDoubleTaps } from "./lib/double-tap.js";
import { applyLarger } from "./lib/larger.js";
import { shareDownloads } from "./ui/downloads.js";
import { openLanguages } from "./ui/language.js";

applyLarger();
guardDoubleTaps();
shareDownloads();
// With no signal it may not have been kept, and has nothing to do.
if (getsNotices()) import("./shared/notices/upkeep.js").catch(() => {});
document.querySelector(".language-button")?.addEventListener("click", openLanguages);
