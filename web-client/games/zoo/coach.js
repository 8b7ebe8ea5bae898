/** The awards, moves and reasons that both animal games have, as small pictures. */

/** @import { Coach, Drawing, Move, Step } from "../../review/coach.d.ts" */
/** @import { Catalogue, ZooView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { cardName } from "./phrases.js";
import { drawCard, drawCount } from "./pieces.js";
import { sprite } from "./sprites.js";

/** @type {(name: unknown, size?: number) => Drawing} */
export const prop = (name, size = 44) => (ctx) => sprite(ctx, String(name), 0, 0, size);

/** @type {(draw: Drawing, mark: unknown) => Drawing} With a small sprite in its corner. */
export const marked = (draw, mark) => (ctx) => {
  draw(ctx);
  sprite(ctx, String(mark), 13, 13, 22);
};

/** @type {Drawing} */
const BACK = (ctx) => drawCard(ctx, undefined, 0, -1, 32);

/** @type {(card: string | undefined, catalogue: Catalogue) => Drawing} */
const cardOrBack = (card, { missions }) => (ctx) =>
  drawCard(ctx, card ? missions[card] : undefined, 0, -1, 33);

/** @type {Record<string, Drawing>} */
export const ROW_EMBLEMS = {
  remembered: marked(BACK, "bulb"),
  missions: marked(BACK, "yes"),
  peeks: marked(BACK, "eye"),
  flips: marked(BACK, "hand"),
};

/**
 * A peek, a flip, an attempt at a card, or a pass.
 * @type {(move: Move<ZooView["game"], unknown>, catalogue: Catalogue) => Step}
 */
export const rowStep = ({ action: [verb, first], game, events }, catalogue) => {
  if (verb === "skip") return { draw: prop("skip", 34), caption: t("skip.short") };
  const slot = Number(first), lying = game.row[slot];
  const card = lying === "hidden" ? events.find(({ type }) => type === "flip")?.card : lying;
  const won = events.some(({ type }) => type === "mission_won");
  const mark = won ? "yes" : verb === "peek" ? "eye" : null;
  /** @type {Drawing} */
  const draw = (ctx) => {
    cardOrBack(card, catalogue)(ctx);
    if (!card) drawCount(ctx, slot + 1, -11, -13);
  };
  const detail = t(card ? "card.up" : "card.down", {
    slot: slot + 1,
    card: card && cardName(catalogue, card),
  });
  return {
    draw: mark ? marked(draw, mark) : draw,
    caption: t(`step.${won ? "won" : verb}`),
    detail,
  };
};

/** @type {(drawings: Record<string, Drawing>) => Coach["explain"]} Given a game's own reasons. */
export const explainer = (drawings) => ({ name, card, kind }, catalogue) => ({
  draw: card
    ? cardOrBack(card, catalogue)
    : kind
    ? marked(prop(kind), "bow")
    : { peek_card: ROW_EMBLEMS.peeks, try_card: ROW_EMBLEMS.flips, ...drawings }[name] ??
      prop("star"),
  values: { card: card && cardName(catalogue, card), kind: kind && t(`one.${kind}`) },
});
