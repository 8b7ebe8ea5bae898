/** Synthesised sound, speech and vibration. All are silent where the device has none. */

import { language } from "./i18n.js";
import { recall } from "./storage.js";

/**
 * @typedef {object} Note
 * @property {number} hz The pitch or, for noise, the middle of its band.
 * @property {number} [to] Slides there.
 * @property {number} [at] Milliseconds from now.
 * @property {number} [ms]
 * @property {number} [gain]
 * @property {OscillatorType | "noise"} [wave]
 */

/** @type {(pitches: number[], gap: number, ms: number) => Note[]} */
const tune = (pitches, gap, ms) => pitches.map((hz, index) => ({ hz, at: index * gap, ms }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [{ hz: 620, to: 480, ms: 60 }],
  pop: [{ hz: 340, to: 760, ms: 110, wave: "sine" }],
  place: [{ hz: 210, to: 120, ms: 120, gain: 0.3 }],
  flip: [{ hz: 1500, to: 3200, ms: 110, wave: "noise" }],
  dice: [0, 70, 160, 270].map((at) => ({ hz: 1900 - 3 * at, at, ms: 45, wave: "noise" })),
  yes: tune([523, 659, 784, 1047], 80, 240),
  no: tune([392, 330], 150, 220),
  turn: tune([784, 1175], 130, 420),
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 130, 380),
};

/** @type {AudioContext | undefined} */
let audio;
let spoken = false;

// Browsers keep sound and speech locked until a tap, and iOS locks it again after a call or a sleep.
for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, () => {
    if (!spoken && type === "touchend") {
      spoken = true;
      speak("");
    }
    if (!recall("sound", true) || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }, true);
}

/**
 * @param {keyof typeof SOUNDS | Note[]} notes
 * @param {number} [delay]
 */
export function sound(notes, delay = 0) {
  if (audio?.state !== "running" || !recall("sound", true)) return;
  if (document.hidden && notes !== "turn") return;
  for (const note of typeof notes === "string" ? SOUNDS[notes] : notes) {
    playNote(audio, note, delay);
  }
}

/** @type {(audio: AudioContext, note: Note, delay: number) => void} */
const playNote = (audio, { hz, to, at = 0, ms = 150, gain = 0.16, wave = "triangle" }, delay) => {
  const start = audio.currentTime + (at + delay) / 1000, end = start + ms / 1000;
  const volume = audio.createGain();
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(gain, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  volume.connect(audio.destination);
  const voice = wave === "noise"
    ? new BiquadFilterNode(audio, { type: "bandpass" })
    : new OscillatorNode(audio, { type: wave });
  voice.frequency.setValueAtTime(hz, start);
  if (to) voice.frequency.exponentialRampToValueAtTime(to, end);
  voice.connect(volume);
  const source = voice instanceof OscillatorNode ? voice : hiss(audio, voice, ms);
  source.start(start);
  source.stop(end);
};

/** @type {(audio: AudioContext, filter: AudioNode, ms: number) => AudioBufferSourceNode} */
const hiss = (audio, filter, ms) => {
  const source = audio.createBufferSource();
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * ms / 1000), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => samples[index] = Math.random() * 4 - 2);
  source.buffer = buffer;
  source.connect(filter);
  return source;
};

export const canSpeak = "speechSynthesis" in window;

/**
 * Say this aloud, in place of whatever was being said, if speech is on or it was asked for.
 * @param {string} words
 */
export function speak(words, asked = false) {
  if (!canSpeak || document.hidden || !(asked || recall("speech", false))) return;
  speechSynthesis.cancel();
  const lang = language === "zh" ? "zh-TW" : "en";
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, rate: 0.95 }));
}

export function stopSpeaking() {
  if (canSpeak) speechSynthesis.cancel();
}

/** @param {number} ms */
export function vibrate(ms) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
}
