import { h, patch } from "../../lib/dom.js";
import { myName } from "../../lib/storage.js";
import { avatar } from "../../ui/avatar.js";
import { askText } from "../../ui/prompts.js";

/** @param {HTMLElement} place */
export function showGreeting(place) {
  const name = myName.get();
  const hour = new Date().getHours();
  const time = hour < 5 || hour >= 17 ? "Evening" : hour < 12 ? "Morning" : "Afternoon";
  const save = (/** @type {string} */ text) => {
    myName.set(text);
    showGreeting(place);
  };
  const onclick = () =>
    askText({
      title: "Your name",
      label: "Name",
      value: name,
      help: "For the next table you join.",
      yes: "Save",
      save,
    });
  const words = h("small.cut", null, `${time}, ${name}`);
  patch(place, name && h("button.row", { onclick }, words, avatar({ name, colour: 0 })));
}
