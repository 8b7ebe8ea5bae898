/** The moves that take two taps, a swap and a challenge, and what each card and tile offers. */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { Row } from "../zoo/row.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { stops, tileName } from "./ring.js";

export class Choice {
  /** The first of the two taps, and the actions that it leaves open. @type {{ side: string, key: unknown, actions: Action[] } | null} */
  first = null;

  /** @param {SafariMat} mat @param {Row} row */
  constructor(mat, row) {
    this.mat = mat;
    this.row = row;
  }

  /** The slot of the card that is waiting for a habitat. */
  get slot() {
    if (this.first?.side === "card") return Number(this.first.key);
    return this.mat.view.game.flipped;
  }

  /**
   * One half of a move. Tapped after the other half it plays the move; tapped again it lets go.
   * @param {string} side @param {unknown} key @param {Action[]} actions Those that it is part of.
   */
  half(side, key, actions) {
    const { first } = this;
    const other = first && first.side !== side ? first.actions.map(String) : [];
    const action = actions.find((one) => other.includes(String(one)));
    if (action) return { action, favoured: true, aside: false };
    const pressed = first?.side === side && first.key === key;
    const tap = () => {
      this.first = pressed ? null : { side, key, actions };
      this.prompt();
      if (side === "card" && !pressed) this.mat.refocus();
      this.mat.stage.redraw();
    };
    return { pressed, tap, leads: pressed ? undefined : actions };
  }

  prompt() {
    const { view: { game, legal }, shell } = this.mat;
    if (!legal.length) return;
    const verbs = [...new Set(legal.map(([verb]) => verb))].filter((verb) => verb !== "skip");
    const step = this.slot !== undefined
      ? "point"
      : this.first?.side ?? (verbs.length === 1 ? verbs[0] : game.pending);
    shell.prompt(t(`prompt.${step === "point" && this.slot === undefined ? "challenge" : step}`));
  }

  /** The habitats that match a card in sight, if the helper is on. @param {number} slot */
  matches(slot) {
    const { mat } = this, { advice, advised } = mat.view;
    const goal = mat.helped("light_matches") && advised ? advice?.goals[slot] : undefined;
    return goal && goal.card === this.row.face(slot) ? goal.matches : [];
  }

  lit() {
    const slots = this.slot === undefined ? Object.keys(this.mat.view.game.row) : [this.slot];
    return slots.flatMap((slot) => this.matches(+slot));
  }

  /** @param {number} slot */
  card(slot) {
    const { mat } = this, favoured = this.slot === undefined && this.matches(slot).length > 0;
    const [action] = [...mat.legal("peek", slot), ...mat.legal("flip", slot)];
    if (action) {
      const aside = this.slot !== undefined;
      return { verb: String(action[0]), action, aside, favoured: favoured && action[0] === "flip" };
    }
    const points = mat.legal("point", slot);
    if (!points.length) return undefined;
    if (mat.view.game.flipped === slot) return { verb: "choose", pressed: true, disabled: true };
    return {
      verb: "choose",
      aside: this.slot !== undefined,
      favoured,
      ...this.half("card", slot, points),
    };
  }

  /** @param {number} tile */
  tile(tile) {
    const { mat, slot } = this, name = tileName(mat.view, tile);
    const [park] = mat.legal("park", tile);
    if (park) return { action: park, label: t("do.park", { tile: name }) };
    const stop = stops(mat.view).find((one) => one.tile === tile);
    const [drive] = stop ? mat.legal("drive", stop.pips) : [];
    if (drive && mat.motion.progress("roll") === 1) {
      return { action: drive, label: t("do.drive", { pips: drive[1], tile: name }), aside: true };
    }
    const [point] = slot === undefined ? [] : mat.legal("point", slot, tile);
    if (!point) return undefined;
    const favoured = this.lit().includes(tile);
    return {
      action: point,
      label: t("do.point", { tile: name }) + (favoured ? t("do.matches") : ""),
      favoured,
    };
  }
}
