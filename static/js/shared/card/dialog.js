/** Shows the picture for the group chat, and hands it to the share sheet or saves it. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { openDialog } from "../../ui/dialogs.js";
import { switchField } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { loadStyles } from "../game-table.js";
import { loadArt } from "./art.js";
import { paint } from "./paint.js";

const FILE = "cantina.png";

/** @param {import("./open.js").Evening} evening */
export async function showCard({ card, art, hasAmounts, link }) {
  const [images] = await Promise.all([loadArt(art), loadStyles("chat-card.css")]);
  /** It is made beforehand, since sharing must follow its tap at once. @param {boolean} amounts */
  async function make(amounts) {
    const words = card(amounts);
    const canvas = paint(words, images);
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    const alt = [words.kicker, words.headline, words.line].join(". ");
    return { alt, src: canvas.toDataURL(), file: new File([blob], FILE, { type: "image/png" }) };
  }
  const [plain, withAmounts] = await Promise.all([make(false), hasAmounts && make(true)]);
  const chosen = { amounts: true, link: true, ...recall("card", {}) };

  openDialog({
    title: t("For the group chat"),
    draw({ redraw }) {
      const { alt, src, file } = (chosen.amounts && withAmounts) || plain;
      const mayShare = !!navigator.canShare?.({ files: [file] });
      /** @param {"amounts" | "link"} choice @param {string} label */
      const toggle = (choice, label) =>
        switchField(label, {
          checked: chosen[choice],
          onchange() {
            chosen[choice] = !chosen[choice];
            remember("card", chosen);
            redraw();
          },
        });
      const onclick = () => send({ files: [file], ...(link && chosen.link && { text: link }) });
      return [
        h("img.chat-card", { src, alt }),
        hasAmounts && toggle("amounts", t("Show amounts")),
        link && mayShare && toggle("link", t("Add a link to pay and reply")),
        h(
          ".form-end.chat-card-actions",
          null,
          h("button.btn", { class: { main: !mayShare }, onclick: () => save(file) }, icon("download"), t("Save")),
          mayShare && h("button.btn.main", { onclick }, icon("share"), t("Send to the group")),
        ),
      ];
    },
  });
}

/** @param {{files: File[], text?: string}} what */
async function send(what) {
  try {
    await navigator.share(what);
  } catch (error) {
    // Closing the sheet, or a second tap while it is open, is no failure.
    if (!(error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name))) {
      save(what.files[0]);
    }
  }
}

/** @param {File} file */
function save(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}
