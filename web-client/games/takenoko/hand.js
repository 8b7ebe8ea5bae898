/** The player's own cards, with how near each is, and the bamboo that they have fed the panda. */

/** @import { Box, Ctx, Scene, Progress } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, box, text } from "../../kit/paint.js";
import { palette } from "../../kit/palette.js";
import { morsel } from "./art/bamboo.js";
import { INK, line, shape } from "./art/brush.js";
import { CARD, cardBack, cardFace, COLOURS } from "./art/cards.js";
import { star, tick } from "./art/tokens.js";
import { anchor } from "./buttons.js";
import { cardId, movesOf, pick, previewOf, progressOf, same } from "./choice.js";
import { gridCell } from "./layout.js";
import { CHOSEN, glow } from "./marks.js";
import { describeMarks, describeProgress } from "./notes.js";
import { describeCard, describeSections, sentences } from "./wording.js";

const BASKET = 48;

/** @type {(scene: Scene, area: Box) => void} */
export const drawHand = (scene, area) => {
  const { ctx, view, layout, shell } = scene;
  const limit = shell.catalogue.hand_limit, hand = view.mine?.hand ?? [];
  const row = { ...area, width: area.width - BASKET };
  /** @param {number} index */
  const slot = (index) =>
    layout.upright ? gridCell(row, limit, limit, index) : gridCell(area, limit + 1, 3, index);
  for (let index = 0; index < limit; index++) {
    const { x, y, width, height } = slot(index);
    const size = Math.min(width / CARD.width, height / (CARD.height + 3));
    anchor(scene, `slot:${index}`, x + width / 2, y + height / 2);
    at(ctx, x + width / 2, y + height / 2, size, () => {
      if (index < hand.length) return drawCard(scene, hand, index);
      ctx.setLineDash([5, 5]);
      line(ctx, box(-28, -40, 56, 82, 7), palette.line, 1.5);
    });
  }
  const beside = { ...area, x: row.x + row.width, width: BASKET };
  drawBasket(scene, layout.upright ? gridCell(beside, 1, 1, 0) : slot(limit));
};

/** @type {(scene: Scene, hand: string[], index: number) => void} */
const drawCard = (scene, hand, index) => {
  const { ctx, view, stage, choice, shell } = scene;
  const card = hand[index], face = shell.catalogue.cards[card], id = cardId(hand, index);
  const progress = progressOf(view, id), pressed = choice.card === id;
  const isFirstCopy = hand.indexOf(card) === index;
  const action = movesOf(view, "claim").find((move) =>
    move[1] === card && (isFirstCopy || progress?.met)
  );
  const title = describeCard(face);
  const body = action
    ? t(progress?.competes ? "card.claim.either" : "card.claim")
    : progress
    ? describeProgress(view, face, progress)
    : "";
  stage.target({
    id,
    label: sentences(
      t("board.sentence", { text: title }),
      body,
      progress && !progress.met && describeMarks(progress),
    ),
    x: 0,
    y: 0,
    ...CARD,
    action,
    pressed: action ? undefined : pressed,
    tap: () =>
      action ? shell.act(action) : pick(scene, { card: pressed ? null : id, reading: !pressed }),
  });
  if (action && same(action, choice.hint)) stage.point(id);
  if (stage.hovered === id || pressed && choice.reading) {
    scene.caption = { title, body, ofCard: true };
  }
  const turned = index === hand.length - 1 ? stage.motion.progress("flip") : 1;
  if (turned === 0) return;
  ctx.translate(0, (pressed ? -2 : 0) - 8 * ease.arc(stage.motion.progress(`met:${id}`)));
  ctx.scale(Math.abs(Math.cos(turned * Math.PI)), 1);
  if (turned < 0.5) return cardBack(ctx, face.deck);
  cardFace(ctx, face);
  if (action || pressed) glow(ctx, box(-29, -41, 58, 83, 7), action ? undefined : CHOSEN, 3);
  if (action) {
    shape(ctx, box(-28, 24, 56, 18, 8), palette.glow, 1.4);
    text(ctx, t("action.claim"), 0, 33.6, { size: 13, colour: INK, weight: 800, width: 50 });
  } else if (progress) drawProgress(ctx, progress);
  const hovered = view.legal.find((move) => String(move) === stage.hovered) ?? choice.staged;
  if (hovered && isFirstCopy && previewOf(view, hovered)?.completes?.includes(card)) {
    at(ctx, 17, -29, 1.2, () => star(ctx));
  }
};

/** @type {(ctx: Ctx, progress: Progress) => void} */
export const drawProgress = (ctx, { have, need, met, lacks }) => {
  shape(ctx, box(-24, 30.5, 48, 7, 3.5), "#fff", 0);
  if (have) shape(ctx, box(-24, 30.5, 48 * have / need, 7, 3.5), "#3aa655", 0);
  for (let part = 1; part < need; part++) line(ctx, `M${48 * part / need - 24} 31v6`, INK, 0.7);
  line(ctx, box(-24, 30.5, 48, 7, 3.5), INK, 1.1);
  if (met) at(ctx, 19, 30, 0.9, () => tick(ctx));
  if (lacks === "impossible") shape(ctx, box(-30, -42, 60, 84, 7), "#6b625a88", 0);
};

/** @type {(scene: Scene, area: Box) => void} */
const drawBasket = (scene, { x, y, width, height }) => {
  const { ctx, view, stage } = scene;
  const { eaten } = view.game.players[view.seat ?? 0];
  const title = t("reserve.eaten"), body = describeSections(eaten) || t("reserve.hungry");
  const label = t("board.pair", { title, body }), middle = x + width / 2;
  const tap = () => scene.shell.notice(label);
  stage.target({ id: "basket", label, x: middle, y: y + height / 2, width, height, tap });
  if (stage.hovered === "basket") scene.caption = { title, body };
  shape(ctx, box(x + 1, y + 1, width - 2, height - 2, 9), "#d9ab62", 1.5);
  shape(ctx, box(x + 4, y + 4, width - 8, height - 8, 6), "#fbeecb", 0);
  COLOURS.forEach((colour, index) => {
    const level = y + 5 + (height - 10) * (index + 0.5) / 3;
    const swell = 1 + 0.4 * ease.arc(stage.motion.progress(`fed:${colour}`));
    anchor(scene, `eaten:${colour}`, middle - 8, level);
    at(ctx, middle - 8, level, height / 105 * swell, () => morsel(ctx, colour));
    const style = { size: 15 * swell, weight: 800, colour: eaten[colour] ? INK : "#80694f" };
    text(ctx, eaten[colour], middle + 10, level + 1, { ...style, width: 15 });
  });
};
