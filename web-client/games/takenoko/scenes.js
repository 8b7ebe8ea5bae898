/** Motion and sound for each event, so that a turn can be followed by eye and by ear. */

/** @import { Note } from "../../kit/sound.js" */
/** @import { Cell, Ctx, GameEvent, Play, Point, Weather } from "./terms.d.ts" */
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
 * @param {Play} play
 * @param {GameEvent} event
 */
export function perform(play, event) {
  const { ctx, stage: { motion }, shell: { catalogue } } = play;
  const home = () => homeOf(play, "seat" in event ? event.seat : null);
  const mine = "seat" in event && event.seat === play.view.seat && Boolean(play.layout.hand);
  /** @type {(id: string) => () => Point} */
  const spot = (id) => () => play.anchors.get(id) ?? heart(play);
  switch (event.type) {
    case "weather_rolled":
      return roll(play, event.face);
    case "weather_chosen":
      return pass(play, event.face, 0);
    case "rained":
      pass(play, "rain", 0);
      return grow(play, event.grew, 200);
    case "plots_drawn":
      if (!mine) fly(play, spot("draw_plots"), home, () => ICONS.draw_plots(ctx));
      return sound("flip");
    case "plot_placed":
      motion.play(`land:${keyOf(event.at)}`, 380);
      sound("place", 160);
      return water(play, event.grew, 300);
    case "channel_taken":
      fly(play, spot("take_channel"), mine ? spot("reserve") : home, () => channel(ctx));
      return sound("pop");
    case "chip_taken":
      fly(play, spot("weather"), mine ? spot("reserve") : home, () => chip(ctx, event.kind));
      return sound("pop");
    case "channel_laid":
      motion.play(`flow:${event.edge}`, 420);
      motion.play("stream", 1800);
      sound(SOUNDS.water);
      return water(play, event.grew, 280);
    case "chip_placed":
      motion.play(`chip:${keyOf(event.at)}`, 350);
      sound("place");
      return water(play, event.grew, 250);
    case "gardener_moved": {
      const delay = walk(play, "gardener", event);
      sound(SOUNDS.water, delay);
      return grow(play, event.grew, delay + 120);
    }
    case "panda_moved": {
      const delay = walk(play, "panda", event), { ate, to } = event;
      if (!ate) return;
      play.growth.set(keyOf(to), -1);
      motion.play(`grow:${keyOf(to)}`, 250, { delay });
      motion.play(`fed:${ate}`, mine ? 300 : 1, { delay: delay + 800 });
      const basket = mine ? spot(`eaten:${ate}`) : home;
      fly(play, () => onStage(play, [to]), basket, () => morsel(ctx, ate), delay + 350);
      return sound(SOUNDS.munch, delay);
    }
    case "card_drawn": {
      const slot = spot(`slot:${(play.view.mine?.hand.length ?? 0) - 1}`);
      const back = () => at(ctx, 0, 0, 0.5, () => cardBack(ctx, event.deck));
      fly(play, spot("draw_card"), mine ? slot : home, back);
      if (mine) motion.play("flip", 300, { delay: 450 });
      return sound("flip", mine ? 450 : 0);
    }
    case "card_claimed":
      for (const cell of event.cells ?? []) motion.play(`shine:${keyOf(cell)}`, 1900);
      showOff(play, () => cardFace(ctx, catalogue.cards[event.card]), `+${event.points}`, home, 0);
      return sound("yes");
    case "emperor_taken":
      showOff(
        play,
        () => emperorCard(ctx, catalogue.emperor_points),
        t("card.emperor"),
        home,
        1100,
      );
      return sound(SOUNDS.gong, 1100);
  }
}

/** @type {(play: Play) => Point} */
const heart = ({ layout: { garden, unit } }) => ({
  x: garden.width * unit / 2,
  y: garden.height * unit / 2,
});

/**
 * A player's board, or else the edge of the stage under their name.
 * @type {(play: Play, seat: number | null) => Point}
 */
const homeOf = (play, seat) =>
  play.anchors.get(`seat:${seat}`) ?? {
    x: play.stage.width * ((seat ?? 0) + 0.5) / Object.keys(play.view.game.players).length,
    y: -20,
  };

/**
 * @type {(play: Play, from: () => Point, to: () => Point, draw: () => void, delay?: number) =>
 *   void}
 */
const fly = (play, from, to, draw, delay = 0) =>
  play.stage.effect(480, (ctx, time) => {
    const part = ease.inOut(time), size = play.layout.unit * (1.2 + ease.arc(time));
    const y = mix(from().y, to().y, part) - 30 * ease.arc(time);
    at(ctx, mix(from().x, to().x, part), y, size, draw);
  }, { delay });

/** @type {(play: Play, shoots: [number, number, number][] | undefined, delay: number) => void} */
const grow = (play, shoots = [], delay) =>
  shoots.forEach((shoot, index) => {
    play.growth.set(keyOf(shoot), shoot[2]);
    rise(play, shoot, `+${shoot[2]}`, delay + index * 70);
    play.stage.motion.play(`grow:${keyOf(shoot)}`, 520, { delay: delay + index * 70 });
    sound(
      [{ hz: 392 * 1.125 ** index, to: 784 * 1.125 ** index, wave: "sine" }],
      delay + index * 70,
    );
  });

/**
 * Words that float up from a plot.
 * @type {(play: Play, cell: Cell, words: string, delay: number) => void}
 */
const rise = (play, cell, words, delay) =>
  play.stage.effect(900, (ctx, time) => {
    const { x, y } = onStage(play, [cell]), { unit } = play.layout;
    ctx.globalAlpha = Math.min(1, 4 * (1 - time));
    const style = { size: 19 * unit, weight: 800, colour: "#1f6b2d", halo: PAPER };
    text(ctx, words, x - 16 * play.camera.scale, y - (10 + 26 * ease.out(time)) * unit, style);
  }, { delay });

/** @type {typeof grow} */
const water = (play, shoots = [], delay) => {
  for (const shoot of shoots) play.stage.motion.play(`water:${keyOf(shoot)}`, 380, { delay });
  grow(play, shoots, delay + 200);
};

/**
 * Returns how long the walk takes.
 * @type {(play: Play, figure: "panda" | "gardener", event: NonNullable<Play["walks"]["panda"]>) =>
 *   number}
 */
const walk = (play, figure, event) => {
  const length = steps(event.from, event.to), ms = clamp(220 + 90 * length, 320, 520);
  play.walks[figure] = event;
  play.stage.motion.play(`walk:${figure}`, ms);
  play.stage.motion.play(`work:${figure}`, 750, { delay: ms });
  for (let hop = 1; hop <= length; hop++) sound(SOUNDS.step, ms * hop / (length + 1));
  return ms;
};

/** @type {(play: Play, face: Weather, delay: number) => void} */
const pass = (play, face, delay) => {
  sound(SOUNDS[face], delay);
  play.stage.effect(1300, (ctx, time) => {
    const { garden, unit } = play.layout;
    ctx.scale(unit, unit);
    ctx.beginPath();
    ctx.rect(0, 0, garden.width, garden.height);
    ctx.clip();
    passingWeather(ctx, garden, face, time);
  }, { delay });
};

/**
 * Something rests large over the garden, then goes to its place.
 * @type {(play: Play, time: number, to: Point, draw: (ctx: Ctx, rested: number) => void) => void}
 */
const visit = (play, time, to, draw) => {
  const leaving = ease.inOut(clamp((time - 0.75) * 4, 0, 1)), from = heart(play);
  const size = play.layout.unit * mix(1, 0.5, leaving);
  at(
    play.ctx,
    mix(from.x, to.x, leaving),
    mix(from.y, to.y, leaving),
    size,
    () => draw(play.ctx, Math.min(1, time / 0.75)),
  );
};

/** @type {(ctx: Ctx, words: string, y: number) => void} */
const banner = (ctx, words, y) =>
  text(ctx, words, 0, y, { size: 26, weight: 800, colour: INK, halo: PAPER });

/** @type {(play: Play, face: Weather) => void} */
const roll = (play, face) => {
  sound("dice");
  pass(play, face, 350);
  play.stage.motion.play("roll", 1050);
  play.stage.effect(
    1050,
    (_, time) =>
      visit(play, time, play.anchors.get("weather") ?? heart(play), (ctx, rested) => {
        const tumble = 1 - ease.out(Math.min(1, rested * 2));
        const shown = tumble > 0.03 ? FACES[Math.floor(rested * 16) % 6] : face;
        const hop = Math.abs(Math.sin(tumble * 7)) * 40 * tumble;
        at(ctx, -110 * tumble, -hop, 2, () => die(ctx, shown), -9 * tumble);
        if (!tumble && rested < 1) banner(ctx, t(`weather.${face}`), 60);
      }),
  );
};

/** @type {(play: Play, draw: () => void, words: string, to: () => Point, delay: number) => void} */
const showOff = (play, draw, words, to, delay) =>
  play.stage.effect(1350, (_, time) =>
    visit(play, time, to(), (ctx, rested) => {
      if (rested < 1) sparkle(ctx, 130, rested);
      at(ctx, 0, 0, 1.6 * ease.back(Math.min(1, rested * 3.5)), draw, -0.05);
      if (rested < 1) banner(ctx, words, 92);
    }), { delay });
