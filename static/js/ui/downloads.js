/** In an iPhone's installed app a download opens a preview with no way back, so there the file is shared instead. */

import { getFile } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { confirm } from "./prompts.js";
import { complain } from "./toasts.js";

export function shareDownloads() {
  // Only Safari on an iPhone or iPad sets it to true.
  const { standalone } = /** @type {Navigator & {standalone?: boolean}} */ (navigator);
  if (!standalone || !navigator.share) return;
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[download], a[href^='/api/']");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    getFile(link.href).then(shareFile).catch(complain);
  });
}

/** @param {File} file */
async function shareFile(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Sharing must follow a tap closely, and the file may have been slow to come.
    if (await confirm({ title: t("The file is ready"), text: file.name, yes: t("Share it") })) await shareFile(file);
  }
}
