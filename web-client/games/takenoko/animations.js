/** Motion and sound for each event, so that a turn can be followed by eye and by ear. */

/** @import { Note } from "../../kit/sound.js" */
/** @import { Cell, Ctx, GameEvent, Scene, Point, Weather } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { clamp, ease, mix } from "../../kit/motion.js";
import { at, text } from "../../kit/paint.js";
import { sound } from "../../kit/sound.js";
import { morsel } from "./art/bamboo.js";
import { INK, PAPER } from "./art/brush.js";
import { cardBack, cardFace, emperorCard } from "./art/cards.js";
import { passingWeather, sparkle } from "./art/scenery.js";
import { channel, chip, die } from "./art/tokens.js";
import { onStage } from "./garden.js";
import { keyOf, steps } from "./hexes.js";
import { ICONS } from "./tray.js";

/** @type {Weather[]} */
export const FACES = ["sun", "rain", "wind", "storm", "clouds", "any"];

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  water: [520, 700, 610, 880, 760].map((hz, n) => ({
    hz,
    to: hz * 1.6,
    at: n * 60,
    ms: 70,
    gain: 0.09,
    wave: "sine",
  })),
  munch: [0, 140, 280].map((at) => ({ hz: 900, to: 420, at, ms: 80, wave: "noise" })),
  step: [{ hz: 260, to: 190, ms: 50, gain: 0.12 }],
  gong: [131, 197, 311].map((hz) => ({ hz, ms: 1600, wave: "sine" })),
  sun: [784, 988, 1175].map((hz, n) => ({ hz, at: n * 70, ms: 300, gain: 0.08 })),
  rain: [{ hz: 5200, ms: 900, gain: 0.06, wave: "noise" }],
  wind: [{ hz: 350, to: 1300, ms: 900, gain: 0.14, wave: "noise" }],
  storm: [{ hz: 190, to: 50, ms: 1100, gain: 0.5, wave: "noise" }],
  clouds: [{ hz: 330, to: 262, ms: 450, gain: 0.1, wave: "sine" }],
  any: [{ hz: 440, to: 740, ms: 260, gain: 0.1 }],
};

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 */
export function animate(scene, event) {
  const { ctx, stage: { motion }, shell: { catalogue } } = scene;
  const home = () => seatSpot(scene, "seat" in event ? event.seat : null);
  const mine = "seat" in event && event.seat === scene.view.seat && Boolean(scene.layout.hand);
  /** @type {(id: string) => () => Point} */
  const spot = (id) => () => scene.anchors.get(id) ?? gardenCentre(scene);
  switch (event.type) {
    case "weather_rolled":
      return roll(scene, event.face);
    case "weather_chosen":
      return sweepWeather(scene, event.face, 0);
    case "rained":
      sweepWeather(scene, "rain", 0);
      return grow(scene, event.grew, 200);
    case "plots_drawn":
      if (!mine) fly(scene, spot("draw_plots"), home, () => ICONS.draw_plots(ctx));
      return sound("flip");
    case "plot_placed":
      motion.play(`land:${keyOf(event.at)}`, 380);
      sound("place", 160);
      return water(scene, event.grew, 300);
    case "channel_taken":
      fly(scene, spot("take_channel"), mine ? spot("reserve") : home, () => channel(ctx));
      return sound("pop");
    case "chip_taken":
      fly(scene, spot("weather"), mine ? spot("reserve") : home, () => chip(ctx, event.kind));
      return sound("pop");
    case "channel_laid":
      motion.play(`flow:${event.edge}`, 420);
      motion.play("stream", 1800);
      sound(SOUNDS.water);
      return water(scene, event.grew, 280);
    case "chip_placed":
      motion.play(`chip:${keyOf(event.at)}`, 350);
      sound("place");
      return water(scene, event.grew, 250);
    case "gardener_moved": {
      const delay = walk(scene, "gardener", event);
      sound(SOUNDS.water, delay);
      return grow(scene, event.grew, delay + 120);
    }
    case "panda_moved": {
      const delay = walk(scene, "panda", event), { ate, to } = event;
      if (!ate) return;
      scene.growth.set(keyOf(to), -1);
      motion.play(`grow:${keyOf(to)}`, 250, { delay });
      motion.play(`fed:${ate}`, mine ? 300 : 1, { delay: delay + 800 });
      const basket = mine ? spot(`eaten:${ate}`) : home;
      fly(scene, () => onStage(scene, [to]), basket, () => morsel(ctx, ate), delay + 350);
      return sound(SOUNDS.munch, delay);
    }
    case "card_drawn": {
      const slot = spot(`slot:${(scene.view.mine?.hand.length ?? 0) - 1}`);
      const back = () => at(ctx, 0, 0, 0.5, () => cardBack(ctx, event.deck));
      fly(scene, spot("draw_card"), mine ? slot : home, back);
      if (mine) motion.play("flip", 300, { delay: 450 });
      return sound("flip", mine ? 450 : 0);
    }
    case "card_claimed":
      for (const cell of event.cells ?? []) motion.play(`shine:${keyOf(cell)}`, 1900);
      showCard(
        scene,
        () => cardFace(ctx, catalogue.cards[event.card]),
        `+${event.points}`,
        home,
        0,
      );
      return sound("yes");
    case "emperor_taken":
      showCard(
        scene,
        () => emperorCard(ctx, catalogue.emperor_points),
        t("card.emperor"),
        home,
        1100,
      );
      return sound(SOUNDS.gong, 1100);
  }
}

/** @type {(scene: Scene) => Point} */
const gardenCentre = ({ layout: { garden, unit } }) => ({
  x: garden.width * unit / 2,
  y: garden.height * unit / 2,
});

/**
 * A player's board, or else the edge of the stage under their name.
 * @type {(scene: Scene, seat: number | null) => Point}
 */
const seatSpot = (scene, seat) =>
  scene.anchors.get(`seat:${seat}`) ?? {
    x: scene.stage.width * ((seat ?? 0) + 0.5) / Object.keys(scene.view.game.players).length,
    y: -20,
  };

/**
 * @type {(scene: Scene, from: () => Point, to: () => Point, draw: () => void, delay?: number) =>
 *   void}
 */
const fly = (scene, from, to, draw, delay = 0) =>
  scene.stage.effect(480, (ctx, time) => {
    const part = ease.inOut(time), size = scene.layout.unit * (1.2 + ease.arc(time));
    const y = mix(from().y, to().y, part) - 30 * ease.arc(time);
    at(ctx, mix(from().x, to().x, part), y, size, draw);
  }, { delay });

/** @type {(scene: Scene, shoots: [number, number, number][] | undefined, delay: number) => void} */
const grow = (scene, shoots = [], delay) =>
  shoots.forEach((shoot, index) => {
    scene.growth.set(keyOf(shoot), shoot[2]);
    floatText(scene, shoot, `+${shoot[2]}`, delay + index * 70);
    scene.stage.motion.play(`grow:${keyOf(shoot)}`, 520, { delay: delay + index * 70 });
    sound(
      [{ hz: 392 * 1.125 ** index, to: 784 * 1.125 ** index, wave: "sine" }],
      delay + index * 70,
    );
  });

/**
 * Words that float up from a plot.
 * @type {(scene: Scene, cell: Cell, words: string, delay: number) => void}
 */
const floatText = (scene, cell, words, delay) =>
  scene.stage.effect(900, (ctx, time) => {
    const { x, y } = onStage(scene, [cell]), { unit } = scene.layout;
    ctx.globalAlpha = Math.min(1, 4 * (1 - time));
    const style = { size: 19 * unit, weight: 800, colour: "#1f6b2d", halo: PAPER };
    text(ctx, words, x - 16 * scene.camera.scale, y - (10 + 26 * ease.out(time)) * unit, style);
  }, { delay });

/** @type {typeof grow} */
const water = (scene, shoots = [], delay) => {
  for (const shoot of shoots) scene.stage.motion.play(`water:${keyOf(shoot)}`, 380, { delay });
  grow(scene, shoots, delay + 200);
};

/**
 * Returns how long the walk takes.
 * @type {(scene: Scene, figure: "panda" | "gardener", event: NonNullable<Scene["walks"]["panda"]>) =>
 *   number}
 */
const walk = (scene, figure, event) => {
  const length = steps(event.from, event.to), ms = clamp(220 + 90 * length, 320, 520);
  scene.walks[figure] = event;
  scene.stage.motion.play(`walk:${figure}`, ms);
  scene.stage.motion.play(`work:${figure}`, 750, { delay: ms });
  for (let hop = 1; hop <= length; hop++) sound(SOUNDS.step, ms * hop / (length + 1));
  return ms;
};

/** @type {(scene: Scene, face: Weather, delay: number) => void} */
const sweepWeather = (scene, face, delay) => {
  sound(SOUNDS[face], delay);
  scene.stage.effect(1300, (ctx, time) => {
    const { garden, unit } = scene.layout;
    ctx.scale(unit, unit);
    ctx.beginPath();
    ctx.rect(0, 0, garden.width, garden.height);
    ctx.clip();
    passingWeather(ctx, garden, face, time);
  }, { delay });
};

/**
 * Something rests large over the garden, then goes to its place.
 * @type {(scene: Scene, time: number, to: Point, draw: (ctx: Ctx, rested: number) => void) => void}
 */
const holdThenFly = (scene, time, to, draw) => {
  const leaving = ease.inOut(clamp((time - 0.75) * 4, 0, 1)), from = gardenCentre(scene);
  const size = scene.layout.unit * mix(1, 0.5, leaving);
  at(
    scene.ctx,
    mix(from.x, to.x, leaving),
    mix(from.y, to.y, leaving),
    size,
    () => draw(scene.ctx, Math.min(1, time / 0.75)),
  );
};

/** @type {(ctx: Ctx, words: string, y: number) => void} */
const banner = (ctx, words, y) =>
  text(ctx, words, 0, y, { size: 26, weight: 800, colour: INK, halo: PAPER });

/** @type {(scene: Scene, face: Weather) => void} */
const roll = (scene, face) => {
  sound("dice");
  sweepWeather(scene, face, 350);
  scene.stage.motion.play("roll", 1050);
  scene.stage.effect(
    1050,
    (_, time) =>
      holdThenFly(
        scene,
        time,
        scene.anchors.get("weather") ?? gardenCentre(scene),
        (ctx, rested) => {
          const tumble = 1 - ease.out(Math.min(1, rested * 2));
          const shown = tumble > 0.03 ? FACES[Math.floor(rested * 16) % 6] : face;
          const hop = Math.abs(Math.sin(tumble * 7)) * 40 * tumble;
          at(ctx, -110 * tumble, -hop, 2, () => die(ctx, shown), -9 * tumble);
          if (!tumble && rested < 1) banner(ctx, t(`weather.${face}`), 60);
        },
      ),
  );
};

/** @type {(scene: Scene, draw: () => void, words: string, to: () => Point, delay: number) => void} */
const showCard = (scene, draw, words, to, delay) =>
  scene.stage.effect(1350, (_, time) =>
    holdThenFly(scene, time, to(), (ctx, rested) => {
      if (rested < 1) sparkle(ctx, 130, rested);
      at(ctx, 0, 0, 1.6 * ease.back(Math.min(1, rested * 3.5)), draw, -0.05);
      if (rested < 1) banner(ctx, words, 92);
    }), { delay });
