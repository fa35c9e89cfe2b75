/** A few short sounds, made on the spot so that there is nothing to download. */

import { recall, remember } from "./storage.js";

/** Each note is its pitch in hertz, then its start and length in seconds. */
const TUNES = {
  turn: [
    [659, 0, 0.16],
    [880, 0.12, 0.3],
  ],
  dice: [
    [310, 0, 0.04],
    [240, 0.07, 0.04],
    [350, 0.16, 0.04],
    [270, 0.27, 0.05],
  ],
  piece: [[220, 0, 0.06]],
  coin: [
    [1568, 0, 0.08],
    [2093, 0.07, 0.25],
  ],
  /** Two blasts of a steam whistle, for going out at dominoes. */
  whistle: [
    [587, 0, 0.2],
    [740, 0, 0.2],
    [880, 0, 0.2],
    [587, 0.24, 0.8],
    [740, 0.24, 0.8],
    [880, 0.24, 0.8],
  ],
  /** Trumpets in thirds, for a Mexico and for going out at cards. */
  fanfare: [
    [392, 0, 0.1],
    [392, 0.11, 0.1],
    [392, 0.22, 0.1],
    [523, 0.33, 0.3],
    [659, 0.33, 0.3],
    [659, 0.6, 0.6],
    [784, 0.6, 0.6],
  ],
  /** A strummed chord, for laying down. */
  strum: [
    [262, 0, 0.7],
    [330, 0.05, 0.7],
    [392, 0.1, 0.7],
    [523, 0.15, 0.7],
    [659, 0.2, 0.8],
  ],
  chime: [
    [988, 0, 0.9],
    [784, 0.45, 0.9],
    [659, 0.9, 1.6],
  ],
  win: [
    [523, 0, 0.15],
    [659, 0.13, 0.15],
    [784, 0.26, 0.15],
    [1047, 0.39, 0.5],
  ],
};

const OPEN_AFTER_MS = 1_000;

/** @type {AudioContext | undefined} */
let audio;

function openAudio() {
  if (!muted.get() && window.AudioContext) audio ??= new AudioContext();
  return audio;
}

// Opening it takes longer than a whole move, so the first tap is spared that.
setTimeout(openAudio, OPEN_AFTER_MS);
// A browser lets a page make sound only after a tap, and takes that back when the phone is locked.
addEventListener("click", () => {
  if (!muted.get() && openAudio()?.state !== "running") audio?.resume().catch(() => {});
});

export const muted = {
  get: () => /** @type {boolean} */ (recall("muted", false)),
  set: (/** @type {boolean} */ value) => remember("muted", value),
};

/** @typedef {keyof typeof TUNES} Sound */

/** @param {Sound} name */
export function play(name) {
  if (audio?.state !== "running" || muted.get()) return;
  for (const [frequency, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
