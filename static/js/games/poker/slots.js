/** The melds in the making: my contract's slots or, once I am down, further melds. */

import { kindName } from "./card.js";

/** @import {Checked, Fit, SetAside, Verdict, View} from "types/poker-play" */
/** @import {Hand, Held} from "./hand.js" */

const MOST_FURTHER_MELDS = 5;
const COLOURS = ["--papel-agua", "--papel-rosa", "--papel-sol", "--papel-lila", "--seat-4"];
/** How many places an empty further meld shows. */
const SHORTEST = 3;

export class Slot {
  /**
   * @param {number} number @param {Hand} hand @param {MeldChecker} checker
   * @param {View["slots"][number] | null} owed What the contract asks for here.
   */
  constructor(number, hand, checker, owed) {
    const reading = hand.readings[number];
    this.number = number;
    this.owed = owed;
    this.held = hand.inSlot(number);
    /** @type {SetAside} */
    this.meld = {
      kind: owed?.kind ?? reading?.kind ?? null,
      cards: this.held.map((each) => each.card),
      low: reading?.low ?? null,
    };
    this.verdict = this.held.length ? checker.verdict(this.meld) : undefined;
    this.places = placed(this.held, this.verdict);
    this.size = owed?.size ?? Math.max(this.places.length, SHORTEST);
    this.colour = `var(${COLOURS[number % COLOURS.length]})`;
  }

  get kind() {
    return this.owed?.kind ?? (this.verdict?.status === "bad" ? null : this.verdict?.kind) ?? null;
  }

  get name() {
    return kindName(this.kind);
  }

  get isGood() {
    return this.verdict?.status === "good";
  }

  /** What it would be with these cards too. @param {Held[]} more @returns {SetAside} */
  with(more) {
    const cards = [...new Set([...this.held, ...more])].map((each) => each.card);
    return { kind: this.owed?.kind ?? null, cards, low: null };
  }

  /** What one of its cards counts as. @param {Held} held */
  faceOf(held) {
    return this.verdict?.faces[this.places.indexOf(held)];
  }
}

/** @param {View} view @param {Hand} hand @param {MeldChecker} checker */
export function slotsOf(view, hand, checker) {
  if (!hand.down) return view.slots.map((owed, number) => new Slot(number, hand, checker, owed));
  const all = Array.from({ length: MOST_FURTHER_MELDS }, (_, number) => new Slot(number, hand, checker, null));
  const vacant = all.find((slot) => !slot.held.length);
  return all.filter((slot) => slot.held.length || slot === vacant);
}

/** The slot that these cards suit best, as far as the server has said. @param {Slot[]} slots @param {Held[]} these @param {MeldChecker} checker */
export function bestSlot(slots, these, checker) {
  /** @param {Slot} slot */
  const merit = (slot) => {
    const meld = slot.with(these);
    const verdict = checker.verdict(meld);
    if (!verdict || verdict.status === "bad") return slot.held.length ? -2 : -1;
    return meld.cards.length / verdict.cards.length + Math.sign(slot.held.length) / 100;
  };
  return slots.reduce((best, slot) => (merit(slot) > merit(best) ? slot : best));
}

/** A slot's cards in the places that the server gave them, with null for a gap. @param {Held[]} held @param {Verdict} [verdict] */
function placed(held, verdict) {
  const left = [...held];
  const take = (/** @type {string} */ card) => left.splice(left.map((each) => each.card).indexOf(card), 1)[0];
  return verdict ? verdict.cards.map((card) => (card === null ? null : take(card))) : left;
}

/** @param {SetAside} meld */
function keyOf({ kind, cards, low }) {
  return `${kind} ${low ?? null} ${[...cards].sort()}`;
}

/** Asks the server what cards would make, and keeps its answers. */
export class MeldChecker {
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, Checked>} */
  #checks = new Map();
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();
  /** By the type of question. @type {Record<string, {about: string, answer?: any}>} */
  #latest = {};
  #ask;
  #onanswer;

  /** @param {(question: object) => Promise<any>} ask @param {() => void} onanswer */
  constructor(ask, onanswer) {
    this.#ask = ask;
    this.#onanswer = onanswer;
  }

  /** Asks once about these melds, and resolves when they are judged or cannot be. @param {readonly SetAside[]} melds */
  consult(melds) {
    const key = melds.map(keyOf).join();
    if (!this.#asked.has(key)) this.#asked.set(key, this.#fetch(key, melds));
    return this.#asked.get(key);
  }

  /** @param {string} key @param {readonly SetAside[]} melds */
  async #fetch(key, melds) {
    /** @type {Checked | null} */
    const checked = await this.#ask({ type: "check", melds }).catch(() => null);
    if (!checked) {
      // The cards are shown unjudged, and the next redraw asks again.
      this.#asked.delete(key);
      return;
    }
    this.#checks.set(key, checked);
    for (const [at, meld] of melds.entries()) this.#verdicts.set(keyOf(meld), checked.melds[at]);
    this.#onanswer();
  }

  /** One meld on its own. @param {SetAside} meld */
  verdict(meld) {
    return this.#verdicts.get(keyOf(meld));
  }

  /** The melds as one lay. @param {readonly SetAside[]} melds */
  check(melds) {
    return this.#checks.get(melds.map(keyOf).join());
  }

  /** Where the table's melds take my cards, whoever is to move. @param {View} view @returns {Fit[]} */
  fits({ hand, melds }) {
    return this.#answer("fits", `${hand} ${melds.map((meld) => meld.cards.length)}`)?.fits ?? [];
  }

  /** A way to lay my contract, if my hand holds one. @param {View} view @returns {SetAside[]} */
  holds({ hand }) {
    return this.#answer("holds", String(hand))?.melds ?? [];
  }

  /** Asks once for as long as `about` stays the same. Undefined until the server has said. @param {string} type @param {string} about */
  #answer(type, about) {
    if (this.#latest[type]?.about !== about) {
      const asked = { about, answer: undefined };
      this.#latest[type] = asked;
      this.#ask({ type }).then(
        (answer) => {
          asked.answer = answer;
          this.#onanswer();
        },
        () => {
          asked.about = "";
        },
      );
    }
    return this.#latest[type].answer;
  }

  /** Whether melds can be laid changes with the hand. What each one makes does not. */
  handChanged() {
    this.#asked.clear();
    this.#checks.clear();
  }
}
