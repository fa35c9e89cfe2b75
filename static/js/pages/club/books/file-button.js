import { h } from "../../../lib/dom.js";
import { icon } from "../../../ui/icons.js";

/** @param {string} label @param {string} accept @param {(file: Blob) => unknown} take */
export function fileButton(label, accept, take) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    // A copy, since a browser will not read a file again once it has been saved anew.
    const bytes = await target.files?.[0]?.arrayBuffer();
    target.value = "";
    if (bytes) take(new Blob([bytes]));
  }
  return h("label.btn.file-button", null, icon("sheet"), label, h("input", { type: "file", accept, onchange }));
}
