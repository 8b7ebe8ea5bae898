/**
 * Rare, brief gestures between moves: a blink, a ripple, a nibble.
 *
 *     const idle = new Idle(stage, () => ["blink", ...ponds.map((id) => `ripple ${id}`)]);
 *     // While drawing:
 *     const lid = ease.arc(idle.progress("blink"));
 *
 * Every 9 to 17 seconds one of the names is picked, and its `progress` runs from 0 to 1 in 0.7 s.
 * None runs under reduced motion, in a hidden tab, or while anything else moves. Each frame redraws
 * the whole stage, so a gesture gets only a few: keep it small, and let it end as it began.
 */

/** @import { Stage } from "./stage.js" */
import { still } from "./motion.js";

const FRAMES = 8, FRAME_MS = 85;
const SHORTEST_PAUSE = 9000, LONGEST_PAUSE = 17000;

export class Idle {
  /** The gesture that is playing. @type {string | null} */
  current = null;
  #frame = 0;
  #timer = 0;

  /**
   * @param {Stage} stage The gestures end with it.
   * @param {() => string[]} choices The gestures that would make sense now.
   */
  constructor(stage, choices) {
    this.stage = stage;
    this.choices = choices;
    stage.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#pause();
  }

  /** @param {string} name From 0 to 1 while this gesture plays, and 1 at any other time. */
  progress(name) {
    return name === this.current ? this.#frame / FRAMES : 1;
  }

  #pause() {
    const ms = SHORTEST_PAUSE + Math.random() * (LONGEST_PAUSE - SHORTEST_PAUSE);
    this.#timer = setTimeout(() => this.#begin(), ms);
  }

  #begin() {
    const names = still() || this.stage.motion.tweens.size ? [] : this.choices();
    if (!names.length) return this.#pause();
    this.current = names[Math.floor(Math.random() * names.length)];
    this.#frame = 0;
    this.#step();
  }

  #step() {
    if (++this.#frame === FRAMES || still()) this.current = null;
    this.stage.redraw();
    if (this.current === null) this.#pause();
    else this.#timer = setTimeout(() => this.#step(), FRAME_MS);
  }
}
