/** The app's own artwork, as images that a canvas can draw. */

import { getFile } from "../../lib/api.js";

/** @typedef {{bunting: HTMLImageElement, pieces: HTMLImageElement | null}} Art */

const SIDE = "600";

/** @param {string} name */
const artFile = async (name) => (await getFile(new URL(`../../../art/${name}`, import.meta.url).pathname)).text();

/** @param {string} svg */
async function imageOf(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** A game's picture without its ground. An image can load no other file, so its symbols go inside it. @param {Element} art */
async function piecesOf(art) {
  const sprite = new DOMParser().parseFromString(await artFile("icons.svg"), "image/svg+xml");
  const svg = /** @type {SVGElement} */ (art.cloneNode(true));
  for (const ground of svg.querySelectorAll(":scope > rect, :scope > circle")) ground.remove();
  for (const use of svg.querySelectorAll("use")) {
    const id = use.getAttribute("href")?.split("#")[1] ?? "";
    use.setAttribute("href", `#${id}`);
    svg.append(sprite.getElementById(id) ?? "");
  }
  const font = { "font-family": getComputedStyle(document.body).fontFamily, "font-weight": "800" };
  for (const [name, value] of Object.entries({ width: SIDE, height: SIDE, ...font })) svg.setAttribute(name, value);
  return imageOf(new XMLSerializer().serializeToString(svg));
}

/** @param {Element | null} art A `.game-art`. @returns {Promise<Art>} */
export async function loadArt(art) {
  const [bunting, pieces] = await Promise.all([artFile("bunting.svg").then(imageOf), art && piecesOf(art)]);
  return { bunting, pieces };
}
