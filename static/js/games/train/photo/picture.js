/** The photo: made small and upright for sending, and shown with each tile outlined and labelled. */

import { Refusal } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";

/** @import {Corners, Hand, Held} from "./hand.js" */

const LONGEST_SIDE = 1600;
/** The box that a phone shows it in, by which the labels are sized. */
const SHOWN = { width: 390, height: 300 };

/** The canvas is also what is shown, since the content security policy allows no `blob:` picture. @param {File} file */
export async function shrink(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal({ code: "malformed", message: t("This phone cannot open that file as a picture.") });
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

/** It holds nothing but the pixels, so not where it was taken. @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export function asJpeg(canvas) {
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.9));
}

/**
 * The outlines are for fingers. The same tiles are buttons below the photo, for keyboards and screen readers.
 * @param {HTMLCanvasElement} canvas @param {Hand | null} hand
 * @param {(held: Held) => void} edit @param {(stray: Corners) => void} add
 */
export function picture(canvas, hand, edit, add) {
  const marks = [
    ...(hand?.tiles ?? []).flatMap((held) => {
      const unsure = !!hand?.doubtOf(held);
      const text = `${held.pips.join("–")}${unsure ? " ?" : ""}`;
      return held.corners ? [{ corners: held.corners, text, unsure, onclick: () => edit(held) }] : [];
    }),
    ...(hand?.strays ?? []).map((corners) => ({ corners, text: "?", unsure: true, onclick: () => add(corners) })),
  ];
  const asked = hand?.doubted?.corners ?? (hand?.doubted ? null : hand?.strays[0]);
  const outlines = marks.map(({ corners, unsure, onclick }) =>
    h("polygon", { points: corners.join(" "), class: { unsure, asked: corners === asked }, onclick }),
  );
  const boxes = marks.map(({ corners }) => boxOf(corners));
  const labels = marks.map(({ text, unsure, onclick }, at) =>
    h("g", { class: { unsure }, onclick }, label(text, boxes[at], boxes, canvas)),
  );
  const viewBox = `0 0 ${canvas.width} ${canvas.height}`;
  return h(".photo", { role: "img", "aria-label": t("Your photo") }, canvas, h("svg", { viewBox }, outlines, labels));
}

/** @param {Corners} corners */
function boxOf(corners) {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** @typedef {ReturnType<typeof boxOf>} Box */

/**
 * Above or below its tile where there is room, and else on the bar, where it hides the fewest pips.
 * @param {string} text @param {Box} box @param {Box[]} boxes @param {HTMLCanvasElement} canvas
 */
function label(text, box, boxes, canvas) {
  const pixel = Math.max(canvas.width / SHOWN.width, canvas.height / SHOWN.height);
  const ems = 0.6 * text.length + 0.7;
  const size = Math.max(9 * pixel, Math.min(14 * pixel, (box.right - box.left) / ems));
  const [width, height] = [ems * size, 1.45 * size];
  const x = Math.max(0, Math.min((box.left + box.right - width) / 2, canvas.width - width));
  const isFree = (/** @type {number} */ top) =>
    top >= 0 &&
    top + height <= canvas.height &&
    boxes.every((it) => it === box || it.left > x + width || it.right < x || it.top > top + height || it.bottom < top);
  const middle = Math.max(0, Math.min((box.top + box.bottom - height) / 2, canvas.height - height));
  const y = [box.top - 0.9 * height, box.bottom - 0.1 * height].find(isFree) ?? middle;
  return [
    h("rect", { x, y, width, height, rx: size / 2 }),
    h("text", { x: x + width / 2, y: y + 1.08 * size, "font-size": size }, text),
  ];
}
