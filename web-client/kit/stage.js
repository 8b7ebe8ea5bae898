/**
 * A canvas that fills its parent and draws only when something has changed. A target is tapped
 * only by a press that meant it (see input.js), so a board needs no guard of its own.
 */

/** @import { Box, Placed, Target } from "./targets.js" */
/** @import { Timing } from "./motion.js" */
/** @import { Press } from "./presses.js" */
import { h } from "./dom.js";
import { byKeyboard, presses, pressOf } from "./input.js";
import { ease, Motion } from "./motion.js";
import { pointingHand } from "./paint.js";
import { isTap } from "./presses.js";
import { meaning, Targets } from "./targets.js";

export { byKeyboard };

/** @typedef {CanvasRenderingContext2D} Ctx */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Gesture One finger or the mouse, in CSS pixels from the stage's corner.
 *   The second half of a double tap is not reported, unless it goes on to drag.
 * @property {"down" | "move" | "up" | "hover"} phase
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {boolean} dragged It is no tap: it has moved too far, or it is a resting thumb.
 * @property {boolean} touch
 */

/** @typedef {Point & { press: Press, aim?: Placed, withheld: boolean }} Finger Where it landed. */

export class Stage {
  width = 0;
  height = 0;
  /** The id of the target under the mouse or the keyboard's focus, for previews. */
  hovered = /** @type {string | null} */ (null);
  /** Targets whose centres lie outside this box cannot be tapped. A camera sets it. */
  clip = /** @type {Box | null} */ (null);
  /** @type {((gesture: Gesture) => void)[]} */
  gestures = [];
  motion = new Motion(() => this.redraw());
  targets = new Targets();
  canvas = h("canvas", { "aria-hidden": true });
  ctx = /** @type {Ctx} */ (this.canvas.getContext("2d"));

  #frame = 0;
  #ratio = 1;
  #tapped = -Infinity;
  /** The page's last tap, what it hit here, and what else was on offer at that moment. */
  #before = {
    tap: presses.last,
    hit: /** @type {string | undefined} */ (undefined),
    offered: /** @type {Set<string>} */ (new Set()),
  };
  /** What has appeared near that tap since. */
  #fresh = "";
  #opening = 0;
  #life = new AbortController();
  #resizes = new ResizeObserver(() => this.#render());
  #placed = /** @type {Map<string, Placed>} */ (new Map());
  #fingers = /** @type {Map<number, Finger>} */ (new Map());
  #effects = /** @type {Set<(ctx: Ctx, t: number) => void>} */ (new Set());
  #pointed = /** @type {string | null} */ (null);
  #pointing = /** @type {string | null} */ (null);

  /**
   * @param {HTMLElement} parent A positioned box.
   * @param {string} label
   * @param {(ctx: Ctx, stage: Stage) => void} draw Draws everything, in CSS pixels.
   */
  constructor(parent, label, draw) {
    this.draw = draw;
    const attributes = { class: "stage", role: "group", "aria-label": label, tabindex: -1 };
    this.element = h("div", attributes, this.canvas, this.targets.element);
    parent.append(this.element);
    this.#resizes.observe(this.element);
    this.#listen();
  }

  /** Aborted when the stage is destroyed. */
  get signal() {
    return this.#life.signal;
  }

  /** Ask for one frame. */
  redraw() {
    if (!this.#life.signal.aborted) this.#frame ||= requestAnimationFrame(() => this.#render());
    this.element.dataset.stale = "";
  }

  /** @param {Target} target Call while drawing, in the order that Tab should visit. */
  target(target) {
    const { a, b, c, d, e, f } = this.ctx.getTransform();
    const scale = Math.hypot(a, b) / this.#ratio;
    const x = (a * target.x + c * target.y + e) / this.#ratio;
    const y = (b * target.x + d * target.y + f) / this.#ratio;
    this.#placed.set(target.id, {
      ...target,
      x,
      y,
      width: target.width * scale,
      height: (target.height ?? target.width) * scale,
      round: target.height === undefined,
      hidden: this.clip !== null && !inside(this.clip, { x, y }),
    });
  }

  /** @param {string} id Call while drawing: a hand taps at this target a few times, then rests. */
  point(id) {
    this.#pointing = id;
  }

  /**
   * Draw something over the board for a while, with `t` going from 0 to 1.
   * @param {number} ms
   * @param {(ctx: Ctx, t: number) => void} draw
   * @param {Timing} [timing]
   */
  effect(ms, draw, timing) {
    this.motion.play(draw, ms, timing);
    if (this.motion.tweens.has(draw)) this.#effects.add(draw);
  }

  destroy() {
    this.#life.abort();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.element.remove();
    // iOS counts a canvas against its limit until the canvas is emptied.
    this.canvas.width = 0;
  }

  #render() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { ctx, canvas, element, motion } = this;
    this.width = element.clientWidth;
    this.height = element.clientHeight;
    if (!this.width || !this.height) return;
    // A board that is shown scaled down needs fewer pixels.
    const shrunk = Number(element.closest("[data-scale]")?.getAttribute("data-scale") ?? 1);
    const ratio = this.#ratio = devicePixelRatio * shrunk;
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    ctx.clearRect(0, 0, this.width + 1, this.height + 1);
    ctx.lineJoin = ctx.lineCap = "round";
    const moving = motion.tick();
    this.#placed = new Map();
    this.#pointing = null;
    this.#apart(() => this.draw(ctx, this));
    for (const effect of this.#effects) {
      const t = motion.progress(effect);
      if (t === 1) this.#effects.delete(effect);
      else if (t > 0) this.#apart(() => effect(ctx, t));
    }
    this.#drawHand();
    this.#noteTap();
    this.targets.sync(this.#placed, element);
    if (moving) this.redraw();
    delete element.dataset.stale;
    element.toggleAttribute("data-moving", this.#frame !== 0);
    this.#shutFresh();
  }

  #noteTap() {
    if (this.#before.tap === presses.last) return;
    const offered = new Set([...this.targets.placed.values()].map(meaning));
    this.#before = { tap: presses.last, hit: undefined, offered };
    this.#fresh = "";
  }

  /** Keep what has just appeared by the last tap shut for a moment, and mark the targets stale. */
  #shutFresh() {
    const now = performance.now(), { last } = presses;
    if (!last || !presses.isRecent(now) && now >= presses.shutUntil) return;
    const corner = this.element.getBoundingClientRect();
    const under = this.targets.under(last.x - corner.left, last.y - corner.top);
    const fresh = [...this.#placed.values()].filter((one) =>
      !one.disabled && !this.#before.offered.has(meaning(one)) &&
      (one === under || presses.isNear({ x: corner.left + one.x, y: corner.top + one.y }))
    ).map(meaning).join();
    if (fresh && fresh !== this.#fresh) presses.appeared(now);
    this.#fresh = fresh;
    if (!fresh || now >= presses.shutUntil) return;
    const { dataset } = this.targets.element;
    dataset.stale = "";
    clearTimeout(this.#opening);
    this.#opening = setTimeout(() => delete dataset.stale, presses.shutUntil - now);
  }

  /** @param {() => void} draw */
  #apart(draw) {
    this.ctx.save();
    draw();
    this.ctx.restore();
  }

  #drawHand() {
    if (this.#pointing && this.#pointing !== this.#pointed) this.motion.play(pointingHand, 2100);
    this.#pointed = this.#pointing;
    const target = this.#placed.get(this.#pointing ?? "");
    if (!target || target.hidden) return;
    const away = Math.min(target.height / 4, 18) +
      10 * ease.arc(this.motion.progress(pointingHand) * 3 % 1);
    const side = target.y + 70 > this.height ? -1 : 1;
    const lean = target.x + 50 > this.width ? -1 : 1;
    const turn = (side < 0 ? Math.PI : 0) - 0.45 * side * lean;
    pointingHand(this.ctx, target.x + away * lean / 2, target.y + away * side, turn);
  }

  #listen() {
    const { element, targets } = this;
    const options = { signal: this.#life.signal };
    for (const type of ["themechange", "resize"]) {
      addEventListener(type, () => this.redraw(), options);
    }
    element.onpointerdown = (event) => event.button === 0 && this.#pointer("down", event);
    element.onpointermove = (event) => this.#pointer("move", event);
    element.onpointerup = element.onpointercancel = (event) => this.#pointer("up", event);
    element.onpointerleave = () => this.#hover(undefined);
    element.oncontextmenu = (event) => event.preventDefault();
    // The click that follows a touch would land on whatever the tap has just opened.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    element.onclick = (event) => {
      const byKey = event.detail === 0 || event.timeStamp - this.#tapped > 500;
      const target = targets.of(event.target);
      if (byKey && target) targets.choose(target, true);
    };
    // A held Enter would play every move that the focus is handed to.
    element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    element.addEventListener("focusin", (event) => {
      if (!this.#fingers.size && byKeyboard) this.#hover(targets.of(event.target));
    });
    element.addEventListener("focusout", () => byKeyboard && this.#hover(undefined));
  }

  /** @param {Placed | undefined} target */
  #hover(target) {
    if (this.hovered === (target?.id ?? null)) return;
    this.hovered = target?.id ?? null;
    this.redraw();
  }

  /**
   * @param {"down" | "move" | "up"} phase
   * @param {PointerEvent} event
   */
  #pointer(phase, event) {
    const corner = this.element.getBoundingClientRect();
    const x = event.clientX - corner.left, y = event.clientY - corner.top, id = event.pointerId;
    const touch = event.pointerType !== "mouse";
    /** @type {(phase: Gesture["phase"], point: Point, dragged: boolean) => void} */
    const report = (phase, { x, y }, dragged) => {
      for (const listener of this.gestures) listener({ phase, id, x, y, dragged, touch });
    };
    if (phase === "down") this.#land(event, { x, y });
    const finger = this.#fingers.get(id);
    if (!finger) {
      report("hover", { x, y }, false);
      return this.#hover(touch ? undefined : this.targets.under(x, y));
    }
    const { press, aim } = finger;
    if (finger.withheld && press.moved) {
      finger.withheld = false;
      report("down", finger, false);
    }
    if (phase === "up") this.#noteTap();
    if (!finger.withheld) report(phase, { x, y }, phase === "up" ? !isTap(press) : press.moved);
    if (phase !== "up") return;
    this.#fingers.delete(id);
    this.#tapped = event.timeStamp;
    // What was under the finger when it landed, wherever that is now, unless it means another thing.
    const target = aim && this.targets.placed.get(aim.id);
    if (!isTap(press) || !target || meaning(target) !== meaning(aim)) return;
    this.#before.hit = target.id;
    this.targets.choose(target, false);
  }

  /** @type {(event: PointerEvent, point: Point) => void} */
  #land(event, point) {
    const press = pressOf(event), aim = this.targets.under(point.x, point.y);
    if (!press) return;
    this.#noteTap();
    const { hit, offered } = this.#before;
    // A quick tap on a neighbour that was there all along is meant.
    const neighbour = aim && hit !== undefined && aim.id !== hit && offered.has(meaning(aim)) &&
      !presses.isSameSpot(press);
    if (neighbour || aim?.repeats && aim.id === hit) press.repeat = false;
    this.#fingers.set(event.pointerId, { ...point, press, aim, withheld: press.repeat });
    if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
  }
}

/** @type {(box: Box, point: Point) => boolean} */
export const inside = (box, { x, y }) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
