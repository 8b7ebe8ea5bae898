/** Inside the bag: choosing a lump, feeling it by finger or in words, and grabbing it. */

/** @import { Lump } from "../../types/touch.d.ts" */
/** @import { Area, Spot } from "../zoo/types.d.ts" */
/** @import { TouchMat, TouchView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, paint, pointingHand, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { speak } from "../../kit/sound.js";
import { byKeyboard } from "../../kit/stage.js";
import { INK } from "../zoo/figure.js";
import { arrange } from "../zoo/geometry.js";
import { rounded, slab } from "../zoo/pieces.js";
import { sprite } from "../zoo/sprites.js";
import { voice } from "../zoo/voices.js";
import { layOutBag } from "./layout.js";
import { curve } from "./outline.js";
import { Rubbing } from "./rubbing.js";

const NIGHT = "#1d1730";
/** A bulge under the cloth, the same for every animal. */
const BULGE =
  "M-44 8C-50-22-26-30-14-38C2-50 24-44 32-30C50-20 48 4 42 18C38 40 12 42 0 44C-24 48-42 32-44 8Z";

export class Feeling {
  /** @type {Lump[]} */
  lumps = [];
  chosen = 0;
  /** How many times the chosen lump has been felt in words. */
  #felt = 0;
  #handled = false;

  /** @param {TouchMat} mat */
  constructor(mat) {
    this.mat = mat;
    this.rubbing = new Rubbing(mat);
  }

  /** @param {TouchView} view */
  show({ legal, mine }) {
    const { mat } = this, lumps = legal.length ? mine?.lumps ?? [] : [];
    const fresh = String(lumps[0]?.outline) !== String(this.lumps[0]?.outline);
    this.lumps = lumps;
    if (!fresh) return;
    this.rubbing.lump = null;
    this.#handled = false;
    this.#choose(0);
    if (!lumps.length) return;
    mat.motion.play("dive", 320);
    mat.motion.play("show rubbing", 3200);
  }

  /** Put a hint's lump under the hand, ready to be grabbed. @param {number} index */
  showHint(index) {
    this.#choose(index);
    this.#handled = true;
  }

  /** @param {number} index */
  #choose(index) {
    this.chosen = index;
    this.#felt = 0;
    this.rubbing.clear();
    this.mat.tellPrivately("");
    this.mat.motion.play("bulge", 300);
  }

  get #part() {
    const { feel } = this.lumps[this.chosen];
    return t(`feel.${feel[(this.#felt - 1) % feel.length]}`);
  }

  #feelNext() {
    this.#felt++;
    this.#handled = true;
    voice("edge");
    this.mat.tellPrivately(t("feel.said", { n: this.chosen + 1, part: this.#part }));
    speak(this.#part);
    this.mat.stage.redraw();
  }

  /** @param {Area} area */
  draw(area) {
    const { mat } = this, { ctx } = mat, places = layOutBag(area);
    this.#handled ||= this.rubbing.touched;
    const seam = { ...area, width: area.width - 12, height: area.height - 12 };
    slab(ctx, area, 26, ["#62548a", "#3d3360"]);
    paint(ctx, rounded(seam, 21), NIGHT);
    ctx.setLineDash([5, 6]);
    paint(
      ctx,
      rounded({ ...area, width: area.width - 6, height: area.height - 6 }, 24),
      null,
      1.4,
      "#ffc933",
    );
    ctx.setLineDash([]);
    this.#drawLump(places.lump, seam);
    this.#drawShapes(places.shapes);
    this.#drawTabs(places.tabs);
    this.#drawWords(places.words);
    this.#drawButtons(places.grab, places.any);
  }

  /** @param {Spot} spot @param {Area} seam */
  #drawLump(spot, seam) {
    const { mat, rubbing } = this, { ctx, motion } = mat, { x, y, size } = spot;
    const whole = mat.helped("whole_outline");
    rubbing.lump = { shape: curve(this.lumps[this.chosen].outline, mat.shell.catalogue.box), spot };
    mat.stage.element.dataset.lump = [x, y, size].map((length) => Math.round(length * mat.scale))
      .join();
    at(ctx, x, y, size / 100 * (0.9 + 0.1 * ease.back(motion.progress("bulge"))), () => {
      if (whole) return;
      paint(ctx, BULGE, "#2a2244", 1, "#3d3360");
      paint(ctx, "M-34-8Q-32-24-16-28M24 30Q34 24 35 12", null, 1.6, "#3d3360");
    }, this.chosen * 1.3);
    ctx.save();
    ctx.clip(rounded(seam, 21));
    rubbing.draw();
    ctx.restore();
    if (this.#handled || whole) return;
    const time = motion.progress("show rubbing");
    at(ctx, x, y, size / 100, () => paint(ctx, "M-26-12Q40-22 0-2T26 10", null, 2.4, "#ffe58a80"));
    pointingHand(
      ctx,
      x + size * 0.26 * Math.cos(time * 6 * Math.PI),
      y + size * (0.22 * time - 0.12),
      -0.4,
    );
  }

  /** Each animal beside its shape, to compare with. @param {Area} area */
  #drawShapes(area) {
    const { ctx, shell: { catalogue } } = this.mat;
    arrange(area, catalogue.animals.length, { gap: 3, most: 70 }).forEach(
      ({ x, y, size }, index) => {
        const animal = catalogue.animals[index];
        at(
          ctx,
          x,
          y,
          size / 92,
          () => paint(ctx, curve(catalogue.outlines[animal] ?? [], catalogue.box), "#9d8fc7"),
        );
        sprite(ctx, `${animal}:face`, x - size * 0.3, y + size * 0.3, size * 0.46);
      },
    );
  }

  /** @param {Area} area */
  #drawTabs(area) {
    const { mat } = this, { ctx } = mat;
    arrange(area, this.lumps.length, { gap: 5, most: 54 }).forEach(({ x, y, size }, index) => {
      const pressed = index === this.chosen;
      const tap = () => {
        // A quick second key comes before the next frame, while `pressed` is still old.
        if (index !== this.chosen) this.#choose(index);
        if (byKeyboard) this.#feelNext();
      };
      const label = t("do.lump", { n: index + 1, count: this.lumps.length });
      mat.roundButton({ x, y, size }, {
        id: `lump:${index}`,
        label,
        repeats: true,
        pressed,
        tap,
        minor: index !== (this.chosen + 1) % this.lumps.length,
        leads: pressed && !byKeyboard ? undefined : mat.legal("grab", index),
      }, pressed ? "#9385bd" : NIGHT);
      at(
        ctx,
        x,
        y + 1,
        size / 135,
        () => paint(ctx, BULGE, pressed ? "#e9cfa3" : "#62548a"),
        index * 1.3,
      );
      text(ctx, index + 1, x, y + 2, { size: 18, colour: pressed ? palette.outline : "#ffffff" });
    });
  }

  /** Feeling in words is there for keyboards and screen readers, and for fingers that ask for it. @param {Area} area */
  #drawWords(area) {
    const { mat } = this, { ctx, stage } = mat;
    const shown = byKeyboard || mat.shell.preference("feel_words") || this.#felt > 0;
    const target = {
      ...area,
      id: "feel",
      label: t("do.feel", { n: this.chosen + 1 }),
      tap: () => this.#feelNext(),
      repeats: true,
    };
    stage.clip = shown ? null : { x: -1, y: -1, width: 0, height: 0 };
    stage.target(target);
    stage.clip = null;
    if (!shown) return;
    paint(ctx, rounded(area, 17), palette.cream, 1.5, INK);
    text(ctx, this.#felt ? this.#part : t("short.feel"), area.x, area.y, {
      size: 17,
      colour: palette.outline,
      width: area.width - 16,
    });
  }

  /** @param {Area} grab @param {Area} any */
  #drawButtons(grab, any) {
    const { mat } = this, { ctx } = mat, grabs = mat.legal("grab");
    const ready = this.#handled || mat.helped("whole_outline");
    mat.guide.hidden = !ready || this.rubbing.touched;
    mat.button({
      ...grab,
      id: "grab",
      label: t("do.grab", { n: this.chosen + 1 }),
      action: grabs[this.chosen],
      // Another lump may have been chosen since this frame was drawn.
      tap: () => mat.act(grabs[this.chosen]),
      main: true,
    }, ["#c9ea94", "#7fb944"]);
    sprite(ctx, "hand", grab.x - 16, grab.y - 8, 33);
    sprite(ctx, "up", grab.x + 18, grab.y - 8, 27);
    mat.caption(t("short.grab"), grab);
    const tap = () => {
      this.#choose(Math.floor(Math.random() * grabs.length));
      mat.shell.act(grabs[this.chosen]);
    };
    mat.button({ ...any, id: "any", label: t("do.any"), tap, minor: true });
    at(ctx, any.x, any.y - 8, 1, () => sprite(ctx, "die5", 0, 0, 27), 0.25);
    mat.caption(t("do.any"), any);
  }
}
