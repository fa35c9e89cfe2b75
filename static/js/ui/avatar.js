import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @typedef {{name: string, bot?: boolean}} Named */

const COLOURS = 8;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @type {Named[]} */
let company = [];
/** Each of these is a whole letter, so the slow segmenter is not needed. */
const SIMPLE = /^[ -\u024f]*$/;

/** @param {number} colour From 0. */
export function seatColour(colour) {
  return `var(--seat-${(colour % COLOURS) + 1})`;
}

/** The people of this page, whom its avatars tell apart unless they are given others. @param {Named[]} people */
export function tellApart(people) {
  company = people;
}

/** @param {string} text */
function letters(text) {
  return segmenter && !SIMPLE.test(text) ? [...segmenter.segment(text)].map((part) => part.segment) : [...text];
}

/** An emoji or an accented letter of several code points is left as it is. @param {string} letter */
function capital(letter = "") {
  return [...letter].length > 1 ? letter : letter.toUpperCase();
}

/** What may stand for a name, the best first: "Tom Baker" is T, TB, To, Tm, Ta and so on. @param {string} name */
function marksFor(name) {
  const [[first, ...rest], ...words] = name.trim().split(/\s+/).map(letters);
  const seconds = [...words.map(([letter]) => capital(letter)), ...rest, ...words.flatMap((word) => word.slice(1))];
  return [capital(first), ...seconds.map((second) => capital(first) + second)];
}

/**
 * An initial or, where others have the same one, two letters that nobody else is given.
 * @param {string} name @param {Named[]} everyone
 */
export function initials(name, everyone) {
  const initial = (/** @type {string} */ text) => capital([...text.trim()][0]);
  const alike = everyone.filter((other) => !other.bot && initial(other.name) === initial(name));
  const names = [...new Set([name, ...alike.map((other) => other.name)])].sort();
  if (names.length === 1) return marksFor(name)[0];
  const marks = names.map(marksFor);
  /** @type {string[]} */
  const given = [];
  for (const own of marks) {
    const free = own.filter((mark) => !given.includes(mark));
    const telling = free.find((mark) => marks.every((other) => other === own || other[own.indexOf(mark)] !== mark));
    given.push(telling ?? free.find((mark) => mark !== own[0]) ?? free[0] ?? own[0] + (given.length + 1));
  }
  return given[names.indexOf(name)];
}

/**
 * A disc with an initial, to stand beside the name.
 * @param {Named & {colour: number}} person @param {Named[]} [everyone] Those from whom it must tell the person.
 */
export function avatar({ name, colour, bot }, everyone = company) {
  const mark = bot ? "" : initials(name, everyone);
  const props = {
    vars: { "--seat": seatColour(colour) },
    class: { two: letters(mark).length > 1 },
    "aria-hidden": true,
  };
  return h("span.avatar", props, bot ? icon("bot") : mark);
}
