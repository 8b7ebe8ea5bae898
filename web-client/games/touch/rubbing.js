/** A finger on a lump in the dark: a small window on the outline, which fades behind it. */

/** @import { Gesture } from "../../kit/stage.js" */
/** @import { Spot } from "../zoo/types.d.ts" */
/** @import { TouchMat } from "./types.d.ts" */
import { h } from "../../kit/dom.js";
import { at, oval, paint } from "../../kit/paint.js";
import { vibrate } from "../../kit/sound.js";
import { voice } from "../zoo/voices.js";
import { LIFT } from "./layout.js";

/** A window's radius on a lump 100 wide, and how long it takes to fade: as usual, and with help. */
const WINDOW = { usual: 17, helped: 27 };
const FADE = { usual: 800, helped: 3000 };
/** The side of the square that can be rubbed, around a lump 100 wide. */
const REACH = 120;
/** The side of the square that a window may show. */
const SIGHT = 170;

/** @typedef {{ x: number, y: number }} Point On the lump, from −50 to 50. */

export class Rubbing {
  /** The lump's shape and place, while there is one to rub. @type {{ shape: Path2D, spot: Spot } | null} */
  lump = null;
  /** @type {(Point & { time: number })[]} */
  #trail = [];
  /** @type {(Point & { id: number, inside: boolean }) | null} */
  #finger = null;
  #lift = 0;
  #rustled = 0;
  #layer = h("canvas");
  #ink = /** @type {CanvasRenderingContext2D} */ (this.#layer.getContext("2d"));

  /** @param {TouchMat} mat */
  constructor(mat) {
    this.mat = mat;
    mat.stage.gestures.push((gesture) => this.#follow(gesture));
  }

  get touched() {
    return this.#finger !== null || this.#trail.length > 0;
  }

  /** Forget the last lump. */
  clear() {
    this.#trail = [];
    this.#finger = null;
  }

  destroy() {
    this.#layer.width = 0;
  }

  get #fade() {
    return this.mat.helped("slow_fade") ? FADE.helped : FADE.usual;
  }

  /** @param {Gesture} gesture */
  #follow({ phase, id, touch, ...point }) {
    const { lump, mat } = this;
    if (!lump || phase === "hover") return;
    const unit = lump.spot.size / 100;
    const x = (point.x / mat.scale - lump.spot.x) / unit,
      y = (point.y / mat.scale - lump.spot.y) / unit;
    if (phase === "down" && Math.hypot(x, y) < REACH / 2) {
      this.#finger = { id, x, y, inside: false };
      this.#lift = touch ? LIFT : 0;
    }
    const finger = this.#finger;
    if (finger?.id !== id) return;
    const time = performance.now();
    const steps = Math.max(1, Math.ceil(Math.hypot(x - finger.x, y - finger.y) / 3));
    let crossed = false;
    for (let step = 1; step <= steps; step++) {
      const dab = {
        x: finger.x + (x - finger.x) * step / steps,
        y: finger.y + (y - finger.y) * step / steps,
        time,
      };
      const inside = this.#ink.isPointInPath(lump.shape, dab.x, dab.y);
      crossed ||= inside !== finger.inside;
      finger.inside = inside;
      // One dab to a place, or a scrubbed spot would build up and outlast its fade.
      this.#trail = this.#trail.filter((old) =>
        Math.hypot(old.x - dab.x, old.y - dab.y) > 5 || old.time > time - 1
      );
      this.#trail.push(dab);
    }
    Object.assign(finger, { x, y });
    if (crossed) {
      voice("edge");
      vibrate(14);
    } else if (time - this.#rustled > 110) {
      this.#rustled = time;
      voice("cloth");
    }
    if (phase === "up") this.#finger = null;
    mat.motion.play("rub", this.#fade, { essential: true });
  }

  draw() {
    if (!this.lump) return;
    const { mat } = this, { ctx } = mat, { shape, spot } = this.lump, finger = this.#finger;
    const now = mat.motion.now, fade = this.#fade;
    this.#trail = this.#trail.filter((dab) => now - dab.time < fade);
    if (mat.helped("whole_outline")) {
      return at(ctx, spot.x, spot.y - LIFT / 2, spot.size / 100, () => paintLump(ctx, shape));
    }
    if (!this.touched) return;
    const radius = mat.helped("wide_window") ? WINDOW.helped : WINDOW.usual;
    const side = spot.size * SIGHT / 100, ink = this.#ink;
    const pixels = Math.min(760, Math.round(side * mat.scale * devicePixelRatio));
    if (this.#layer.width !== pixels) this.#layer.width = this.#layer.height = pixels;
    ink.clearRect(0, 0, pixels, pixels);
    at(ink, pixels / 2, pixels / 2, pixels / SIGHT, () => {
      const soft = ink.createRadialGradient(0, 0, radius * 0.72, 0, 0, radius);
      soft.addColorStop(0, "#51427e");
      soft.addColorStop(1, "#51427e00");
      const disc = oval(0, 0, radius);
      for (const dab of [...this.#trail, ...finger ? [{ ...finger, time: now }] : []]) {
        ink.globalAlpha = Math.min(1, 1 - (now - dab.time) / fade) ** 1.5;
        at(ink, dab.x, dab.y, 1, () => paint(ink, disc, soft));
      }
      ink.globalAlpha = 1;
      ink.globalCompositeOperation = "source-atop";
      paintLump(ink, shape);
    });
    ctx.drawImage(this.#layer, spot.x - side / 2, spot.y - side / 2 - this.#lift, side, side);
    if (!finger) return;
    at(
      ctx,
      spot.x,
      spot.y - this.#lift,
      spot.size / 100,
      () => paint(ctx, oval(finger.x, finger.y, radius), null, 0.8, "#ffe58a90"),
    );
  }
}

/** Every lump is the same plain wood, so that only its shape can tell. @param {CanvasRenderingContext2D} ctx @param {Path2D} shape */
export function paintLump(ctx, shape) {
  ctx.lineJoin = "round";
  paint(ctx, shape, "#e9cfa3", 1.6, "#fffaf0");
}
