/** The surface that both games are played on: a stage in a phone's units, with offers and flights. */

/** @import { Action, Shell } from "../../kit/board.d.ts" */
/** @import { Timing } from "../../kit/motion.js" */
/** @import { Target } from "../../kit/targets.js" */
/** @import { Area, Catalogue, Ctx, Spot, ZooView } from "./types.d.ts" */
import { fill, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { Idle } from "../../kit/idle.js";
import { ease, mix, still } from "../../kit/motion.js";
import { at, oval, paint, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { sound } from "../../kit/sound.js";
import { byKeyboard, Stage } from "../../kit/stage.js";
import { INK } from "./figure.js";
import { Guide } from "./guide.js";
import { rounded, slab } from "./pieces.js";
import { sprite } from "./sprites.js";

/**
 * A target that glows. Without `tap` it plays its action. The hand visits it unless it is `minor`,
 * and goes only to those that are `favoured`, if any are. It comes to rest at the `main` one, or the first.
 * @typedef {Omit<Target, "tap"> & { tap?: () => void, minor?: boolean, favoured?: boolean, main?: boolean }} Offer
 */

/**
 * @typedef {object} Hooks What a board gives its mat.
 * @property {() => void} draw
 * @property {() => string[]} gestures The names of the idle gestures that would make sense now.
 * @property {(action: Action) => string} showHint Bring a hint's move into view, and put it into words.
 */

/** In ms: how long a piece flies, and how long a place is pointed out. */
export const FLIGHT = 460;
const LOCATE = 2400;
/** The smallest boards that are laid out, upright and sideways. On these a unit is a pixel. */
const UPRIGHT = [360, 470], SIDEWAYS = [436, 312];

/** @template {ZooView} [V=ZooView] @template {Catalogue} [C=Catalogue] */
export class Mat {
  /** Set before the first frame. @type {V} */
  view = /** @type {never} */ (null);
  scale = 1;
  width = 0;
  height = 0;
  upright = true;
  /** Where things were last drawn, by name, for whatever flies between them. @type {Map<string, Spot>} */
  spots = new Map();
  /** What is held up over the board in this frame. A tap on it puts it down, and plays nothing under it. @type {Area | null} */
  cover = null;
  #covered = false;
  /** When each thing held without motion is put down. @type {Map<string, number>} */
  #held = new Map();
  #offers = /** @type {Offer[]} */ ([]);
  #located = /** @type {string[]} */ ([]);
  #state = h("ul", { class: "sr-only", "data-state": true });
  #private = h("p", { class: "sr-only", "aria-live": "polite", "data-whisper": true });

  /** @param {HTMLElement} root @param {Shell<C>} shell @param {Hooks} hooks */
  constructor(root, shell, hooks) {
    this.hooks = hooks;
    this.shell = shell;
    this.stage = new Stage(root, t("board.label"), (ctx, { width, height }) => {
      if (!this.view) return;
      this.upright = height > width * 0.9;
      const [across, down] = this.upright ? UPRIGHT : SIDEWAYS;
      const fit = Math.min(width / across, height / down);
      // A large screen gets a roomier layout, and not only larger buttons.
      this.scale = this.upright ? fit : Math.max(Math.min(fit, 1), fit * 0.72);
      this.width = width / this.scale;
      this.height = height / this.scale;
      ctx.scale(this.scale, this.scale);

      this.#offers = [];
      this.cover = null;
      hooks.draw();
      this.#drawLocated();
      this.guide.draw(this.#offers);
    });
    this.ctx = this.stage.ctx;
    this.motion = this.stage.motion;
    this.idle = new Idle(this.stage, () => this.view ? hooks.gestures() : []);
    /** @type {Guide} */
    this.guide = new Guide(this);
    this.stage.gestures.push(({ phase, x, y }) => {
      // The tap itself comes just after the finger lifts.
      if (phase === "up") setTimeout(() => this.#covered = false);
      if (phase !== "down") return;
      const { cover, scale } = this;
      this.#covered = cover !== null && Math.abs(x / scale - cover.x) < cover.width / 2 &&
        Math.abs(y / scale - cover.y) < cover.height / 2;
      if (this.#covered) this.release("peek");
      this.release("verdict");
    });
    root.append(this.#state, this.#private);
  }

  /** @param {V} view @param {boolean} jumped @param {string[]} state The table in words. */
  show(view, jumped, state) {
    if (view.legal.length && String(view.legal) !== String(this.view?.legal)) this.refocus();
    const { hint } = view, isNew = hint !== this.view?.hint;
    this.view = view;
    if (isNew) this.guide.hinted = hint?.action;
    if (isNew && hint) {
      this.shell.announce(t("hint.move", { move: this.hooks.showHint(hint.action) }));
    }
    if (jumped) {
      this.motion.settle();
      this.#held.clear();
    }
    fill(this.#state, state.map((line) => h("li", null, line)));
    this.stage.redraw();
  }

  /** Send the keyboard's focus to the first move of the next frame, not leave it on a spent one. */
  refocus() {
    const { element } = this.stage;
    if (byKeyboard && element.contains(document.activeElement)) {
      element.focus({ preventScroll: true });
    }
  }

  destroy() {
    this.stage.destroy();
    this.#state.remove();
    this.#private.remove();
  }

  /** @param {string} words A secret for a screen reader. Empty words take it back. */
  tellPrivately(words) {
    fill(this.#private, words && h("span", null, words));
  }

  /** @param {Action} start The legal actions that begin so. */
  legal(...start) {
    return this.view.legal.filter((action) => start.every((part, index) => part === action[index]));
  }

  /** @param {Action | undefined} action It is played only if it is still legal. */
  act(action) {
    if (action && this.legal(...action).length) this.shell.act(action);
  }

  /** @param {string | number} name Whether the idle gesture `blink NAME` has eyes shut now. */
  blinks(name) {
    const t = this.idle.progress(`blink ${name}`);
    return t > 0.2 && t < 0.6;
  }

  /** @param {string[]} names Ring these spots for a moment. */
  locate(names) {
    this.#located = [...new Set(names)].filter((name) => this.spots.has(name));
    this.hold("locate", LOCATE);
    this.stage.redraw();
  }

  #drawLocated() {
    const time = this.held("locate"), names = time < 1 ? this.#located : [];
    this.stage.element.dataset.located = names.join();
    for (const { x, y, size } of names.map((name) => this.spot(name))) {
      const ring = oval(x, y, Math.min(size, 52) + 3 + 5 * ease.arc(time * 3 % 1));
      paint(this.ctx, ring, null, 8, palette.cream);
      paint(this.ctx, ring, null, 4.5, "#1559c7");
    }
  }

  /** @param {string} name Whether this seat uses a helper now. A look back shows none. */
  helped(name) {
    return this.view.mode === "live" && this.view.helpers.includes(name);
  }

  /** @param {Offer} offer Call before drawing the piece, which then lies on the glow. */
  offer(offer, radius = 12, glow = 8) {
    const { x, y, width, height = width, action, pressed } = offer;
    const reach = pressed || this.stage.hovered === offer.id ? glow + 4 : glow;
    const halo = { x, y: y + 1.2, width: width + reach, height: height + reach + 2.4 };
    const shape = rounded(halo, offer.height ? radius + 3 : width);
    paint(this.ctx, shape, null, 6, palette.dark ? "#ffc93330" : "#fff3b0b0");
    paint(this.ctx, shape, pressed ? "#ffffff" : palette.glow, 1.5, INK);
    this.#offers.push(offer);
    const tap = () => {
      if (this.#covered) return;
      sound("tap");
      const { guide } = this;
      if (offer.leads?.every((one) => String(one) !== String(guide.hinted))) {
        guide.hinted = undefined;
      }
      if (offer.tap) offer.tap();
      else this.act(action);
    };
    this.stage.target({ ...offer, tap });
  }

  /** @param {Offer & Area} offer A blank button, for a picture to go on. */
  button(offer, colours = [palette.cream, "#d9c197"]) {
    this.offer(offer, 14);
    slab(this.ctx, offer, 14, colours);
  }

  /**
   * A blank round button that fills a spot, glow and all.
   * @param {Spot} spot @param {Omit<Offer, "x" | "y" | "width">} offer @param {string} fill
   */
  roundButton({ x, y, size }, offer, fill) {
    this.offer({ ...offer, x, y, width: size }, 0, -2);
    paint(this.ctx, oval(x, y + 1, size / 2 - 5), fill);
  }

  /** @param {Area} area Offers to pass, if that is legal. */
  skipButton(area, favoured = false) {
    const [action] = this.legal("skip");
    if (!action) return;
    const label = t(`skip.${this.view.game.pending}`);
    this.button({ ...area, id: "skip", label, action, minor: !favoured, favoured });
    sprite(this.ctx, "skip", area.x, area.y - 9, Math.min(44, area.height - 22));
    this.caption(t("skip.short"), area);
  }

  /** @param {string} words @param {Area} button */
  caption(words, { x, y, width, height }) {
    text(this.ctx, words, x, y + height / 2 - 11, {
      size: 13.5,
      colour: palette.outline,
      width: width - 8,
    });
  }

  /**
   * Something that cannot be played now. A tap says why, if `verb` has an obstacle, or else what it is.
   * @param {Omit<Target, "tap">} target
   */
  explain(target, verb = "") {
    const tap = () => {
      const obstacle = this.view.advised && this.view.advice?.obstacles[verb];
      this.shell.notice(obstacle ? t(`obstacle.${obstacle}`) : target.label);
    };
    this.stage.target({ ...target, disabled: true, tap });
  }

  /** @param {number} ms @param {(ctx: Ctx, t: number) => void} draw @param {Timing} [timing] */
  effect(ms, draw, timing) {
    this.stage.effect(ms, (ctx, t) => at(ctx, 0, 0, this.scale, () => draw(ctx, t)), timing);
  }

  /**
   * Time something that must be seen for a while. With reduced motion it needs no frames between.
   * @param {string} key @param {number} ms
   */
  hold(key, ms) {
    if (!still()) return this.motion.play(key, ms);
    this.#held.set(key, performance.now() + ms);
    setTimeout(() => this.stage.redraw(), ms + 20);
  }

  /** @param {string} key How far a hold has got: 1 once it is over. */
  held(key) {
    return (this.#held.get(key) ?? 0) > this.motion.now ? 0.5 : this.motion.progress(key);
  }

  /** @param {string} key End a hold early. */
  release(key) {
    const holding = [this.#held.delete(key), this.motion.tweens.delete(key)].includes(true);
    if (holding) this.stage.redraw();
  }

  /** @param {string} name */
  spot(name) {
    return this.spots.get(name) ?? { x: this.width / 2, y: this.height / 2, size: 40 };
  }

  /**
   * Send a piece hopping from one spot to another, where `landed` leaves it out until it arrives.
   * @param {string} piece @param {string} from @param {string} to
   */
  fly(piece, from, to, delay = 0) {
    this.motion.play(`land ${to} ${piece}`, FLIGHT, { delay });
    this.effect(FLIGHT, (ctx, t) => {
      const [start, end, along] = [this.spot(from), this.spot(to), ease.inOut(t)];
      const y = Math.max(26, mix(start.y, end.y, along) - 36 * ease.arc(t));
      sprite(
        ctx,
        piece,
        mix(start.x, end.x, along),
        y,
        mix(start.size, end.size, t) + 20 * ease.arc(t),
      );
    }, { delay });
    sound("pop", delay + FLIGHT);
  }

  /** @param {string} place @param {string[]} [animals] Those of them that are not still in the air. */
  landed(place, animals = []) {
    return animals.filter((animal, index) =>
      animals.lastIndexOf(animal) > index || this.motion.progress(`land ${place} ${animal}`) === 1
    );
  }

  /** @param {number} points They rise from a spot. @param {string} from */
  reward(points, from, delay = 0) {
    this.effect(900, (ctx, t) => {
      const { x, y } = this.spot(from);
      ctx.globalAlpha = Math.min(1, 4 - 4 * t);
      at(
        ctx,
        x,
        Math.max(20, y - 10 - 26 * ease.out(t)),
        ease.back(Math.min(1, 4 * t)),
        () =>
          text(ctx, `+${points}`, 0, 0, { size: 28, weight: 800, colour: palette.glow, halo: INK }),
      );
    }, { delay });
  }

  /** @param {string} key How far something shaken by the tween `key` leans now, in radians. */
  wobble(key, swings = 3) {
    const t = this.motion.progress(key);
    return Math.sin(t * swings * 2 * Math.PI) * 0.13 * Math.min(1, 3 - 3 * t);
  }
}
