/** The "yes" or "not yet" after a challenge: the card held up, with what was right and wrong. */

/** @import { MissionMissed, MissionWon } from "../../types/safari.d.ts" */
/** @import { Mat } from "./mat.js" */
/** @import { Ctx, Spot } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { clamp, ease, mix, still } from "../../kit/motion.js";
import { at, oval, paint, text } from "../../kit/paint.js";
import { sound, speak } from "../../kit/sound.js";
import { shortfall } from "./phrases.js";
import { drawTurning, huddle, slab } from "./pieces.js";
import { sprite } from "./sprites.js";

export const VERDICT = 1700;

export class Verdict {
  #event = /** @type {MissionWon | MissionMissed | null} */ (null);
  #turning = false;

  /** @param {Mat} mat */
  constructor(mat) {
    this.mat = mat;
  }

  /** @param {MissionWon | MissionMissed} event @param {boolean} turning The card was face down until this move. */
  give(event, turning) {
    const { mat } = this, won = event.type === "mission_won";
    this.#event = event;
    this.#turning = turning;
    mat.hold("verdict", VERDICT);
    sound(won ? "yes" : "no", 300);
    if (won) mat.reward(event.points, `seat ${event.seat}`, VERDICT - 150);
    if (event.seat !== mat.view.seat || mat.view.mode !== "live") return;
    speak(won ? t("verdict.yes") : t("verdict.why", { why: shortfall(event) }));
  }

  /** @param {Spot} centre */
  draw(centre) {
    const { mat } = this, { ctx } = mat, event = this.#event;
    const time = mat.held("verdict");
    const answer = !event || time === 1 ? "" : event.type === "mission_won" ? "yes" : "no";
    mat.stage.element.dataset.verdict = answer;
    if (!event || !answer) return;
    /** @type {(from: number, to: number) => number} */
    const phase = (from, to) => still() ? +(from < 0.5) : clamp((time - from) / (to - from), 0, 1);
    const won = answer === "yes",
      arrived = ease.out(phase(0, 0.17)),
      gone = ease.inOut(phase(0.82, 1));
    const { lacks = [], extra = [] } = event.type === "mission_missed" ? event : {};
    const mission = mat.shell.catalogue.missions[event.card];
    const unit = centre.size / 100, home = mat.spot(`slot ${event.slot}`);
    mat.cover = { ...centre, width: 200 * unit, height: 144 * unit };
    const held = { x: centre.x - 44 * unit, y: centre.y, size: 88 * unit };
    const spot = blend(
      blend(home, held, arrived),
      won ? mat.spot(`seat ${event.seat}`) : home,
      gone,
    );
    at(ctx, centre.x, centre.y, unit * arrived * (1 - gone), () => {
      if (won) drawBurst(ctx, phase(0.15, 0.8));
      slab(
        ctx,
        { x: 0, y: 0, width: 200, height: 144 },
        22,
        won ? ["#e3f7d0", "#6cbf4f"] : ["#fff0dc", "#f0a35c"],
      );
      const lift = extra.length ? 16 : 0;
      sprite(ctx, answer, 50, -14 - lift, 68 * ease.back(phase(0.15, 0.32)));
      text(ctx, t(`verdict.${answer}`), 50, 38 - lift * 1.3, {
        size: 19,
        colour: won ? "#236b32" : "#8a4308",
        width: 88,
      });
      extra.forEach((animal, index) => {
        const x = 50 + (index - (extra.length - 1) / 2) * Math.min(30, 84 / extra.length);
        sprite(ctx, `${animal}:face`, x, 47, 30);
        sprite(ctx, "no", x + 8, 58, 15);
      });
    });
    drawTurning(ctx, mission, spot, this.#turning ? arrived : 1);
    if (arrived < 1 || gone) return;
    const marks = mission.animals.map((animal, index) => ({
      ...huddle(mission.animals.length, index, spot.x, spot.y + spot.size * 0.21, spot.size),
      lacking: lacks.includes(animal),
    }));
    for (const { x, y, size, lacking } of marks) {
      if (lacking) paint(ctx, oval(x, y, size / 2), "#fff6e066", 2 * unit, "#f08a3c");
    }
    for (const { x, y, size, lacking } of marks) {
      sprite(ctx, lacking ? "no" : "yes", x + size * 0.3, y + size * 0.3, 17 * unit);
    }
  }
}

/** @type {(from: Spot, to: Spot, t: number) => Spot} */
const blend = (from, to, t) => ({
  x: mix(from.x, to.x, t),
  y: mix(from.y, to.y, t),
  size: mix(from.size, to.size, t),
});

/** Stars that fly out from the origin. @type {(ctx: Ctx, t: number) => void} */
export const drawBurst = (ctx, t) => {
  for (let star = 0; star < 14; star++) {
    const angle = star * Math.PI / 7 + 0.2, far = ease.out(t) * (star % 2 ? 150 : 122);
    const draw = () => sprite(ctx, "star", 0, 0, 26);
    at(
      ctx,
      Math.cos(angle) * far,
      Math.sin(angle) * far * 0.85,
      Math.min(1, 3 - 3 * t),
      draw,
      angle + 3 * t,
    );
  }
};
