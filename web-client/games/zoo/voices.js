/** @import { Note } from "../../kit/sound.js" */
import { sound } from "../../kit/sound.js";

/** @type {(wave: Note["wave"], gain: number, ms: number, ...slides: number[][]) => Note[]} */
const call = (wave, gain, ms, ...slides) =>
  slides.map(([at, hz, to]) => ({ wave, gain, ms, at, hz, to }));

/** @type {Record<string, Note[]>} */
const VOICES = {
  chicken: call("square", 0.05, 70, [0, 620, 480], [110, 620, 480], [240, 700, 1100]),
  monkey: call("sine", 0.2, 110, [0, 380, 560], [130, 380, 560], [270, 700, 1150], [
    380,
    700,
    1150,
  ]),
  pig: call("sawtooth", 0.1, 140, [0, 130, 230], [190, 200, 110]),
  rabbit: call("sine", 0.2, 170, [0, 260, 900], [190, 320, 1100]),
  sheep: call(
    "sawtooth",
    0.06,
    110,
    ...[0, 1, 2, 3, 4, 5].map((n) => [n * 65, 440 - n * 8, 400 - n * 8]),
  ),
  engine: call("sawtooth", 0.06, 150, [0, 80, 130]),
  token: call("triangle", 0.16, 220, [0, 988, 988], [80, 1319, 1319]),
  rustle: call("noise", 0.07, 150, [0, 900, 1500], [170, 1400, 800], [340, 900, 1600]),
  cloth: call("noise", 0.02, 90, [0, 700, 1000]),
  edge: call("sine", 0.16, 60, [0, 420, 300]),
};

/** @param {string} name An animal, or one of the other noises of the two games. */
export const voice = (name, delay = 0) => sound(VOICES[name], delay);
