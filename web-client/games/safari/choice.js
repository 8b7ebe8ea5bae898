/** The moves that take more than one tap, a swap and a challenge, and what each card and tile offers. */

/** @import { Action } from "../../kit/board.d.ts" */
/** @import { Row } from "../zoo/row.js" */
/** @import { SafariMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { destinations } from "./park.js";
import { tileName } from "./phrases.js";

export class Choice {
  /** The half that has been tapped, and the actions that it leaves open. @type {{ side: string, key: unknown, actions: Action[] } | null} */
  first = null;
  /** The seat chosen to swap with, where several cars share the tile. @type {number | undefined} */
  partner;

  /** @param {SafariMat} mat @param {Row} row */
  constructor(mat, row) {
    this.mat = mat;
    this.row = row;
  }

  clear() {
    this.first = null;
    this.partner = undefined;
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
    const completed = () => {
      const other = this.first && this.first.side !== side ? this.first.actions.map(String) : [];
      return actions.find((one) => other.includes(String(one)));
    };
    const isFirst = () => this.first?.side === side && this.first.key === key;
    // It asks again, since an earlier tap may have come after this frame was drawn.
    const tap = () => {
      const action = completed();
      if (action) return this.mat.act(action);
      this.first = isFirst() ? null : { side, key, actions };
      this.#changed(side === "card" && isFirst());
    };
    const action = completed(), pressed = isFirst();
    if (action) return { action, tap, favoured: true, minor: false };
    return { pressed, tap, leads: pressed ? undefined : actions };
  }

  /** @param {number | undefined} seat */
  choosePartner(seat) {
    this.partner = seat;
    if (this.first?.side === "take") this.first = null;
    this.#changed(true);
  }

  /** @param {boolean} refocus */
  #changed(refocus) {
    this.prompt();
    if (refocus) this.mat.refocus();
    this.mat.stage.redraw();
  }

  prompt() {
    const { view: { game, legal }, shell } = this.mat;
    if (!legal.length) return;
    const verbs = [...new Set(legal.map(([verb]) => verb))].filter((verb) => verb !== "skip");
    const open = verbs.length === 1 && verbs[0] !== "point" ? verbs[0] : game.pending;
    const step = this.slot !== undefined
      ? "point"
      : this.first?.side ?? (this.partner === undefined ? open : "car");
    shell.prompt(t(`prompt.${step}`));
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
    const { mat } = this, minor = this.slot !== undefined;
    const favoured = !minor && this.matches(slot).length > 0;
    const [action] = [...mat.legal("peek", slot), ...mat.legal("flip", slot)];
    if (action) {
      return { verb: String(action[0]), action, minor, favoured: favoured && action[0] === "flip" };
    }
    const points = mat.legal("point", slot);
    if (!points.length) return undefined;
    if (mat.view.game.flipped === slot) return { verb: "choose", pressed: true, disabled: true };
    return { verb: "choose", minor, favoured, ...this.half("card", slot, points) };
  }

  /** @param {number} tile */
  tile(tile) {
    const { mat } = this, name = tileName(mat.view, tile);
    const [park] = mat.legal("park", tile);
    if (park) return { action: park, label: t("do.park", { tile: name }) };
    const stop = destinations(mat.view).find((one) => one.tile === tile);
    const [drive] = stop ? mat.legal("drive", stop.pips) : [];
    if (drive && mat.motion.progress("roll") === 1) {
      return { action: drive, label: t("do.drive", { pips: drive[1], tile: name }), minor: true };
    }
    const pointing = () => mat.legal("point", this.slot ?? -1, tile)[0];
    if (!pointing()) return undefined;
    const favoured = this.lit().includes(tile);
    return {
      action: pointing(),
      // Another card may have been chosen since this frame was drawn.
      tap: () => mat.act(pointing()),
      label: t("do.point", { tile: name }) + (favoured ? t("do.matches") : ""),
      favoured,
    };
  }
}
