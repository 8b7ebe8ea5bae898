/** The three habitats, each a little scene that holds any number of animals. */

/** @import { Habitat } from "../../types/touch.d.ts" */
/** @import { Row } from "../zoo/row.js" */
/** @import { Area } from "../zoo/types.d.ts" */
/** @import { TouchMat, TouchView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { ease } from "../../kit/motion.js";
import { at, oval, paint } from "../../kit/paint.js";
import { arrange } from "../zoo/geometry.js";
import { herd } from "../zoo/phrases.js";
import { drawCount, drawRipple, rounded, slab } from "../zoo/pieces.js";
import { GROUNDS, PAPER } from "../zoo/props.js";
import { sprite } from "../zoo/sprites.js";

/** Grass, ripples and straw. */
const TEXTURES = {
  food: "M-5 3L-7-3M0 3V-5M5 3L7-3",
  water: "M-9 0q4.5-5 9 0t9 0",
  nest: "M-8 2L6-3M-4-3L8 3",
};
const TRIMMINGS = { food: "bush", water: "lily", nest: "twigs" };
const SCATTER = [[-0.3, -0.12], [0.3, -0.04], [-0.06, 0.12], [0.04, 0.34]];
/** With more than this, each species stands once, with a count. */
const CROWD = 6;

/** @param {TouchView} view @param {Habitat} habitat */
export const habitatName = ({ game }, habitat) =>
  t("state.habitat", { kind: t(`kind.${habitat}`), animals: herd(game.habitats[habitat]) });

/** The idle gestures that the habitats could make now. @param {TouchView} view */
export const gestures = ({ game }) => [
  "ripple water",
  ...Object.entries(game.habitats)
    .flatMap(([habitat, animals]) => animals.length ? [`hop ${habitat}`, `blink ${habitat}`] : []),
];

/** The habitat where a card in sight can be won now, if the helper is on. @param {TouchMat} mat @param {Row} row @param {number} slot */
export function match(mat, row, slot) {
  const { advice, advised } = mat.view;
  const goal = mat.helped("light_matches") && advised ? advice?.goals[slot] : undefined;
  return goal && goal.card === row.face(slot) && !goal.lacks.length ? goal.habitat : undefined;
}

/** @param {TouchMat} mat @param {Row} row @param {Area} area */
export function drawHabitats(mat, row, area) {
  const { ctx, view } = mat, { habitats } = mat.shell.catalogue;
  const gap = area.height < 100 ? 5 : 11, width = (area.width + gap) / habitats.length - gap;
  const matched = Object.keys(view.game.row).map((slot) => match(mat, row, +slot));
  const lit = habitats.filter((habitat) => {
    const preview = mat.helped("light_matches") && view.advised
      ? view.advice?.places[habitat]
      : undefined;
    if (!view.game.held) return matched.includes(habitat);
    return preview?.completes.some((slot) => row.face(slot));
  });
  mat.stage.element.dataset.lit = lit.join();
  habitats.forEach((habitat, index) => {
    const pen = { ...area, x: area.x + (index - 1) * (width + gap), width };
    const [action] = mat.legal("place", habitat), favoured = lit.includes(habitat);
    mat.spots.set(habitat, { x: pen.x, y: pen.y + 12, size: 52 });
    const label = t("do.place", { habitat: habitatName(view, habitat) }) +
      (favoured ? t("do.completes") : "");
    if (action) mat.offer({ ...pen, id: habitat, label, action, favoured }, 20);
    const draw = () =>
      drawPen(mat, habitat, mat.landed(habitat, view.game.habitats[habitat]), width, pen.height);
    at(ctx, pen.x, pen.y, 1, draw, mat.wobble(`refuse ${habitat}`) / 2);
    if (favoured) sprite(ctx, "star", pen.x + width / 2 - 12, pen.y - pen.height / 2 + 12, 30);
  });
}

/** @type {(mat: TouchMat, habitat: Habitat, animals: string[], width: number, height: number) => void} */
const drawPen = (mat, habitat, animals, width, height) => {
  const { ctx, idle } = mat;
  const small = height < 100,
    sign = small ? 20 : Math.min(54, height * 0.27),
    [, deep] = GROUNDS[habitat];
  slab(ctx, { x: 0, y: 0, width, height }, small ? width * 0.42 : 20, GROUNDS[habitat]);
  const ground = { x: 0, y: sign * 0.3, width: width - 12, height: height - sign * 0.6 - 12 };
  if (!small) {
    paint(ctx, rounded(ground, 16), `${deep}40`);
    for (const [x, y] of SCATTER) {
      at(ctx, x * width, y * height, 1, () => paint(ctx, TEXTURES[habitat], null, 2, `${deep}90`));
    }
    drawRipple(ctx, 0, height * 0.3, width * 0.36, idle.progress(`ripple ${habitat}`));
    for (const side of [-1, 1]) {
      at(
        ctx,
        side * (width / 2 - 22),
        height / 2 - 20,
        1,
        () => sprite(ctx, TRIMMINGS[habitat], 0, 0, 30),
        side * 0.15,
      );
    }
    paint(ctx, oval(0, sign * 0.55 - height / 2, sign * 0.62), PAPER, 2, deep);
  }
  sprite(ctx, habitat, 0, sign * 0.55 - height / 2, sign * 0.92);
  const crowded = animals.length > (small ? 4 : CROWD),
    shown = crowded ? [...new Set(animals)] : animals;
  const floor = {
    x: 0,
    y: sign * 0.55,
    width: width - (small ? 8 : 12),
    height: height - sign * 1.1 - (small ? 5 : 12),
  };
  arrange(floor, shown.length, { gap: 0, most: 84 }).forEach(({ x, y, size }, index) => {
    const pose = (size < 36 ? ":face" : "") + (mat.blinks(habitat) ? ":blink" : "");
    const hop = index ? 0 : ease.arc(idle.progress(`hop ${habitat}`) * 2 % 1);
    sprite(ctx, shown[index] + pose, x, y - hop * size * 0.14, size);
    const count = animals.filter((animal) => animal === shown[index]).length;
    if (!crowded || count === 1 || small) return;
    at(
      ctx,
      x + size * 0.3,
      y + size * 0.3,
      Math.min(1, size / 44),
      () => drawCount(ctx, count, 0, 0),
    );
  });
};
