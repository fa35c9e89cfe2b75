/** What every page has, before its own script runs. */

import "./lib/polyfills.js";
import { guardDoubleTaps } from "./lib/double-tap.js";
import { applyLarger } from "./lib/larger.js";
import { shareDownloads } from "./ui/downloads.js";
import { openLanguages } from "./ui/language.js";

applyLarger();
guardDoubleTaps();
shareDownloads();
document.querySelector(".language-button")?.addEventListener("click", openLanguages);
