// Calling a player whose eyes are elsewhere: a buzz where phones have one, a chime, and the tab's title.

import { app } from "../browser/state.js";
import { recall } from "../browser/storage.js";

const TITLE = document.title;
/** @type {AudioContext | undefined} */
let sound;

// A browser lets a page sound only after a tap, and an iPhone forgets that whenever it sleeps.
addEventListener("click", () => {
  if (app.me?.gm) return;
  sound ??= new AudioContext();
  sound.resume();
});

/** @param {boolean} urgent */
export function call(urgent) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(urgent ? [90, 60, 90] : 70);
  if (sound?.state !== "running" || recall("silent")) return;
  for (const [place, frequency] of (urgent ? [880, 880] : [660, 880]).entries()) {
    const start = sound.currentTime + 0.14 * place;
    const [tone, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0 })];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** @param {string | undefined} asked */
export function entitle(asked) {
  document.title = asked ? `● ${asked}` : TITLE;
}
