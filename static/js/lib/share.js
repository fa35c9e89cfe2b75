/** Sharing and copying. Plain HTTP has neither the share sheet nor the clipboard, so each has a fallback. */

import { openDialog } from "../ui/dialogs.js";
import { toast } from "../ui/toasts.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

/** @param {string} text @param {string} [done] What to say once it is copied. */
export async function copy(text, done = t("Copied.")) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => copyBySelecting(text),
      )
    : copyBySelecting(text);
  if (copied) toast(done);
  else openDialog({ title: t("Copy this"), draw: () => h("p.copyable", null, text) });
}

/** Opens the phone's share sheet, or else copies. @param {{title?: string, text?: string, url?: string}} what */
export async function share(what) {
  try {
    if (navigator.share) return await navigator.share(what);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const done = what.url ? t("Link copied. Paste it into your chat.") : t("Copied. Paste it into your chat.");
  await copy([what.text, what.url].filter(Boolean).join("\n"), done);
}
