/**
 * The rules that a phone needs to keep score with no signal. They are a second copy of the engine's, which
 * tests/browser/offline/test_rules.py holds them to, and the server judges every entry again.
 */

/** @typedef {{type: string, round?: number, replaces?: string | null} & Record<string, any>} Entry */
/** @typedef {{id: string, action: Entry}} Made An entry, with the id that it is known by. */
/** @typedef {Record<string, any>} Rules A game's house rules, in full. */
/** @typedef {{key: string, round: number, cells: (number | null)[]}} Round Each seat's points, or the lives that it lost. */
/** @typedef {{theirs: Round[], mine: Round[]}} Overlap The rounds that a phone had not seen, and its own since. */
/**
 * What one of a phone's rounds was: the `same` as one of theirs, the same with its figures `corrected`, a round that
 * they missed `before` one of theirs, or one that came `after`.
 * @typedef {{is: "same" | "corrected" | "before", key: string} | {is: "after", key?: undefined}} Answer
 */
/** @typedef {{label: string, detail: string, cells: {value: number | null, note: string}[]}} Line */
/**
 * @template [View=any]
 * @typedef {object} Scoring
 * @property {boolean} forMoney
 * @property {(round: number) => string} label Such as "Round 3".
 * @property {(rules: Rules, seats: number, constants: any, money: (amount: number) => string) => string} fault
 *   Why a game cannot begin so, or nothing.
 * @property {(rules: Rules, seats: number, constants: any) => View} blank
 * @property {(view: View, made: Made, rules: Rules) => View | null} applied Null where the room would refuse it.
 * @property {(view: View, action: Entry) => Entry} aimed The entry as it is sent to a table that stands so.
 * @property {(view: View, action: Entry) => Entry} insisted A refused entry, made to take the place of what is there.
 * @property {(view: View) => string[]} ids Of the entries in force.
 * @property {(view: View) => number[]} totals
 * @property {(view: View) => (number | null)[][]} rows What each round did to each seat's total.
 * @property {(view: View) => Line[]} lines The score sheet.
 * @property {(view: View, waiting: Made[], seen: string[] | null) => Overlap | null} overlap
 * @property {(mine: Round, theirs: Round) => boolean} agree
 * @property {(mine: Round, theirs: Round) => boolean} resemble Enough to guess that they are one round.
 * @property {<T extends Made>(view: View, waiting: T[], answers: Map<string, Answer>) => T[]} answered
 */

/** @type {Map<string, Scoring>} */
export const scorings = new Map();

/** @param {string} game @returns {Promise<Scoring>} */
export async function loadScoring(game) {
  const scoring = scorings.get(game) ?? (await import(`./${game}.js`)).default;
  scorings.set(game, scoring);
  return scoring;
}

/**
 * The view with a phone's own entries in it. They have no `by`.
 * @template View @param {Scoring<View>} scoring @param {View} view @param {Made[]} waiting @param {Rules} rules
 * @returns {{view: View, misfits: Made[]}}
 */
export function provisional(scoring, view, waiting, rules) {
  const stored = new Set(scoring.ids(view));
  const misfits = [];
  for (const made of waiting.filter(({ id }) => !stored.has(id))) {
    const next = scoring.applied(view, { id: made.id, action: scoring.aimed(view, made.action) }, rules);
    if (next) view = next;
    else misfits.push(made);
  }
  return { view, misfits };
}

/** Each seat's place, where the lowest key is best. Keys are compared item by item. @param {number[][]} keys */
export function places(keys) {
  /** @param {number[]} one @param {number[]} other */
  const beats = (one, other) => (one.map((part, at) => part - other[at]).find(Boolean) ?? 0) < 0;
  return keys.map((key) => 1 + keys.filter((other) => beats(other, key)).length);
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((all, each) => all + each, 0);
}
