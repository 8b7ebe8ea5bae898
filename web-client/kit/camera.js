/** Pan and pinch for one part of a stage. Left alone, it keeps the whole world in sight. */

/** @import { Box } from "./targets.js" */
/** @import { Gesture, Point, Stage } from "./stage.js" */
import { clamp } from "./motion.js";
import { byKeyboard, inside } from "./stage.js";

export class Camera {
  /** 1 shows everything. */
  zoom = 1;
  /** CSS pixels to one unit of the world, in the last frame. */
  scale = 1;
  #pan = { x: 0, y: 0 };
  #origin = { x: 0, y: 0 };
  #area = { x: 0, y: 0, width: 0, height: 0 };
  #fingers = /** @type {Map<number, Point>} */ (new Map());

  /** @param {Stage} stage */
  constructor(stage, maxZoom = 3) {
    this.stage = stage;
    this.maxZoom = maxZoom;
    stage.gestures.push((gesture) => this.#follow(gesture));
    stage.element.addEventListener("wheel", (event) => {
      const corner = stage.element.getBoundingClientRect();
      const point = { x: event.clientX - corner.left, y: event.clientY - corner.top };
      if (!inside(this.#area, point)) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 400), point);
    }, { passive: false });
    stage.element.addEventListener("focusin", (event) => {
      const target = stage.targets.of(event.target);
      if (!byKeyboard || !target?.hidden) return;
      const middle = centre(this.#area);
      this.#move(middle.x - target.x, middle.y - target.y);
    });
  }

  /**
   * Call while drawing: `draw` works in the world's units, clipped to `area`.
   * @param {Box} area On the stage.
   * @param {Box} world What must fit. The camera glides when it grows.
   * @param {() => void} draw
   * @param {number} [maxScale] Keeps a small world from filling the area.
   */
  view(area, world, draw, maxScale = Infinity) {
    const { ctx, motion } = this.stage;
    const width = motion.follow("camera.width", world.width);
    const height = motion.follow("camera.height", world.height);
    const x = motion.follow("camera.x", centre(world).x);
    const y = motion.follow("camera.y", centre(world).y);
    const scale = Math.min(area.width / width, area.height / height, maxScale) * this.zoom;
    const slackX = Math.max(0, width * scale - area.width) / 2;
    const slackY = Math.max(0, height * scale - area.height) / 2;
    this.#pan = { x: clamp(this.#pan.x, -slackX, slackX), y: clamp(this.#pan.y, -slackY, slackY) };
    this.#origin = {
      x: centre(area).x + this.#pan.x - x * scale,
      y: centre(area).y + this.#pan.y - y * scale,
    };
    this.scale = scale;
    this.stage.clip = this.#area = area;
    ctx.save();
    ctx.beginPath();
    ctx.rect(area.x, area.y, area.width, area.height);
    ctx.clip();
    ctx.translate(this.#origin.x, this.#origin.y);
    ctx.scale(scale, scale);
    draw();
    ctx.restore();
    this.stage.clip = null;
  }

  /** @param {Point} point In the world. */
  toStage({ x, y }) {
    return { x: this.#origin.x + x * this.scale, y: this.#origin.y + y * this.scale };
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the stage that stays put.
   */
  zoomBy(factor, about = centre(this.#area)) {
    const zoom = clamp(this.zoom * factor, 1, this.maxZoom);
    const shrink = 1 - zoom / this.zoom, middle = centre(this.#area);
    this.zoom = zoom;
    this.#move(
      (about.x - middle.x - this.#pan.x) * shrink,
      (about.y - middle.y - this.#pan.y) * shrink,
    );
  }

  /** @type {(dx: number, dy: number) => void} */
  #move = (dx, dy) => {
    this.#pan = { x: this.#pan.x + dx, y: this.#pan.y + dy };
    this.stage.redraw();
  };

  /** @param {Gesture} gesture */
  #follow(gesture) {
    const { phase, id, x, y } = gesture;
    if (phase === "down" && inside(this.#area, gesture)) this.#fingers.set(id, gesture);
    if (phase === "up") this.#fingers.delete(id);
    const last = this.#fingers.get(id);
    if (!last || phase !== "move" || !gesture.dragged) return;
    const other = [...this.#fingers].find(([finger]) => finger !== id)?.[1];
    if (other) {
      const before = Math.hypot(last.x - other.x, last.y - other.y) || 1;
      this.zoomBy(Math.hypot(x - other.x, y - other.y) / before, other);
    } else this.#move(x - last.x, y - last.y);
    this.#fingers.set(id, gesture);
  }
}

/** @param {Box} box */
const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
