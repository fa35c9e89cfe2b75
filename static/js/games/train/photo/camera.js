/** The button that takes a photo. It is the only part of counting from a photo that loads with the score pad. */

import { h } from "../../../lib/dom.js";
import { icon } from "../../../ui/icons.js";

/**
 * A file input needs no HTTPS, as the camera's own interface would.
 * @param {string} selector The button's. @param {string} label
 * @param {(file: File) => void} taken @param {() => boolean} [mayTake]
 */
export function cameraButton(selector, label, taken, mayTake = () => true) {
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  const onchange = ({ currentTarget: input }) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) taken(file);
  };
  /** @param {Event & {currentTarget: {previousElementSibling: HTMLInputElement}}} event */
  const onclick = ({ currentTarget }) => mayTake() && currentTarget.previousElementSibling.click();
  return [
    h("input", { type: "file", accept: "image/*", capture: "environment", hidden: true, onchange }),
    h(selector, { onclick }, icon("camera"), label),
  ];
}
