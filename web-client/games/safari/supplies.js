/** @import { Area } from "../zoo/types.d.ts" */
/** @import { SafariMat } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { at } from "../../kit/paint.js";
import { bagName } from "../zoo/phrases.js";
import { drawCard, drawCount } from "../zoo/pieces.js";
import { sprite } from "../zoo/sprites.js";

/** The bag, the tokens and the pile, with a warning on whichever may soon end the game. @param {SafariMat} mat @param {Area} area */
export function drawSupplies(mat, area) {
  const { ctx, view: { game, advice } } = mat;
  const size = Math.min(area.height - 6, 50), pitch = Math.min(area.width / 3, 68), y = area.y - 2;
  const supplies = [
    { name: "bag", n: game.bag, low: advice?.bag_low },
    { name: "token", n: game.tokens, low: advice?.tokens_low },
    { name: "pile", n: game.pile, low: false },
  ];
  supplies.forEach(({ name, n, low }, index) => {
    const x = area.x + (index - 1) * pitch - 3;
    mat.spots.set(name, { x, y, size: 28 });
    const label = name === "bag"
      ? bagName(n, low)
      : t(`supply.${name}`, { n }) + (low ? t("supply.token.low") : "");
    mat.explain({ id: name, label, x, y, width: size }, name === "bag" ? "draw" : "");
    ctx.globalAlpha = n ? 1 : 0.45;
    if (name === "pile") {
      for (const up of [0, 2.5]) drawCard(ctx, undefined, x - up, y + 1 - up, size * 0.6);
    } else {
      const width = name === "bag" ? size : size * 0.82;
      at(ctx, x, y, 1, () => sprite(ctx, name, 0, 0, width), mat.wobble(name));
    }
    ctx.globalAlpha = 1;
    drawCount(ctx, n, x + size * 0.3, y + size * 0.33, low ? "#ffb3a3" : undefined);
    if (low) sprite(ctx, "warning", x - size * 0.34, y - size * 0.26, 23);
  });
}
