/** Asks the server what cards would make, and keeps its answers. */

/** @import {Checked, Fit, SetAside, Verdict, View} from "types/poker-play" */

/** @param {SetAside} meld */
function keyOf({ kind, cards, low }) {
  return `${kind} ${low} ${[...cards].sort()}`;
}

export class MeldChecker {
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, Checked>} */
  #checks = new Map();
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();
  /** @type {{key: string, fits: Fit[]}} */
  #fitting = { key: "", fits: [] };
  #ask;
  #onanswer;

  /** @param {(question: object) => Promise<any>} ask @param {() => void} onanswer */
  constructor(ask, onanswer) {
    this.#ask = ask;
    this.#onanswer = onanswer;
  }

  /** Asks once about these melds, and resolves when they are judged or cannot be. @param {SetAside[]} melds */
  consult(melds) {
    const key = melds.map(keyOf).join();
    if (!this.#asked.has(key)) this.#asked.set(key, this.#fetch(key, melds));
    return this.#asked.get(key);
  }

  /** @param {string} key @param {SetAside[]} melds */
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

  /** The melds as one lay. @param {SetAside[]} melds */
  check(melds) {
    return this.#checks.get(melds.map(keyOf).join());
  }

  /** Where the table's melds take my cards, for when it is not my move. Empty until the server has said. @param {View} view */
  fits({ hand, melds }) {
    const key = `${hand} ${melds.map((meld) => meld.cards.length)}`;
    if (key !== this.#fitting.key) {
      const fitting = { key, fits: [] };
      this.#fitting = fitting;
      this.#ask({ type: "fits" }).then(
        ({ fits }) => {
          fitting.fits = fits;
          this.#onanswer();
        },
        () => {
          fitting.key = "";
        },
      );
    }
    return this.#fitting.fits;
  }

  /** Whether melds can be laid changes with the hand. What each one makes does not. */
  handChanged() {
    this.#asked.clear();
    this.#checks.clear();
  }
}
