/** Time for a stage. A tween only colours how the newest view is drawn, so none can block input. */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things should be where they are going at once. */
export const still = () => calm.matches || document.hidden;

/** @type {Record<"out" | "inOut" | "back" | "arc", (t: number) => number>} */
export const ease = {
  out: (t) => 1 - (1 - t) ** 3,
  inOut: (t) => t * t * (3 - 2 * t),
  /** Overshoots and settles: for things that pop in. */
  back: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
  /** Up and down again: for hops and pulses. */
  arc: (t) => 4 * t * (1 - t),
};

/** @type {(from: number, to: number, t: number) => number} */
export const mix = (from, to, t) => from + (to - from) * t;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @typedef {object} Timing
 * @property {number} [delay]
 * @property {boolean} [essential] It tells the player something, so reduced motion keeps its time.
 */

export class Motion {
  /** @type {Map<unknown, { start: number, ms: number }>} */
  tweens = new Map();
  /** @type {Map<string, { from: number, to: number }>} */
  followed = new Map();
  now = performance.now();

  /** @param {() => void} wake Asks for a frame. */
  constructor(wake) {
    this.wake = wake;
  }

  /**
   * Start, or start again, the tween named `key`.
   * @param {unknown} key
   * @param {number} ms
   * @param {Timing} [timing]
   */
  play(key, ms, { delay = 0, essential = false } = {}) {
    if (still() && !essential) this.tweens.delete(key);
    else this.tweens.set(key, { start: performance.now() + delay, ms });
    this.wake();
  }

  /**
   * From 0, during the delay, to 1 once the tween is over or if it never ran.
   * @param {unknown} key
   */
  progress(key) {
    const tween = this.tweens.get(key);
    return tween ? clamp((this.now - tween.start) / tween.ms, 0, 1) : 1;
  }

  /**
   * Call while drawing: a number that glides to `value` whenever that changes.
   * @param {string} key
   * @param {number} value
   * @param {Timing} [timing]
   */
  follow(key, value, ms = 350, timing) {
    const last = this.followed.get(key) ?? { from: value, to: value };
    const shown = mix(last.from, last.to, ease.inOut(this.progress(key)));
    this.followed.set(key, last.to === value ? last : { from: shown, to: value });
    if (last.to === value) return shown;
    this.play(key, ms, timing);
    return this.tweens.has(key) ? shown : value;
  }

  /** End every tween now. */
  settle() {
    this.tweens.clear();
    this.followed.clear();
    this.wake();
  }

  /** Begin a frame, and say whether another must follow. */
  tick() {
    this.now = performance.now();
    for (const [key, { start, ms }] of this.tweens) {
      if (this.now >= start + ms) this.tweens.delete(key);
    }
    return this.tweens.size > 0;
  }
}
