/** Asks the server what cards would make, and keeps its answers. */

/** @import {Checked, SetAside, Verdict} from "types/poker-play" */

/** @param {SetAside} meld */
function keyOf({ kind, cards, low }) {
  return `${kind} ${low} ${[...cards].sort()}`;
}

export class Judge {
  /** @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, Checked>} */
  #checks = new Map();
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map();
  #ask;
  #heard;

  /** @param {(question: object) => Promise<Checked>} ask @param {() => void} heard */
  constructor(ask, heard) {
    this.#ask = ask;
    this.#heard = heard;
  }

  /** Asks once about these melds, and resolves when they are judged or cannot be. @param {SetAside[]} melds */
  consult(melds) {
    const key = melds.map(keyOf).join();
    if (!this.#asked.has(key)) this.#asked.set(key, this.#fetch(key, melds));
    return this.#asked.get(key);
  }

  /** @param {string} key @param {SetAside[]} melds */
  async #fetch(key, melds) {
    const checked = await this.#ask({ type: "check", melds }).catch(() => null);
    if (!checked) {
      // The cards are shown unjudged, and the next redraw asks again.
      this.#asked.delete(key);
      return;
    }
    this.#checks.set(key, checked);
    for (const [at, meld] of melds.entries()) this.#verdicts.set(keyOf(meld), checked.melds[at]);
    this.#heard();
  }

  /** One meld on its own. @param {SetAside} meld */
  verdict(meld) {
    return this.#verdicts.get(keyOf(meld));
  }

  /** The melds as one lay. @param {SetAside[]} melds */
  check(melds) {
    return this.#checks.get(melds.map(keyOf).join());
  }

  /** Whether melds can be laid changes with the hand. What each one makes does not. */
  handChanged() {
    this.#asked.clear();
    this.#checks.clear();
  }
}
