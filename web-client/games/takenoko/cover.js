/** @import { Cover } from "../../kit/board.d.ts" */
import { at } from "../../kit/paint.js";
import { stalk } from "./art/bamboo.js";
import { line, mirrored, oval, shading } from "./art/brush.js";
import { FUR, pandaHead } from "./avatars.js";

const GROVE = /** @type {const} */ ([
  [-112, 3, "green"],
  [-90, 5, "pink"],
  [-67, 4, "yellow"],
  [-45, 6, "green"],
  [46, 5, "pink"],
  [68, 6, "green"],
  [91, 3, "yellow"],
  [113, 4, "pink"],
]);

/** @type {Cover} */
export default {
  text: {
    en: {
      name: "Takenoko",
      blurb: "Lay out the emperor's garden, grow bamboo and feed a hungry panda.",
      trains: "Observing, planning, weighing choices",
    },
    zh: {
      name: "熊貓竹園",
      blurb: "替天皇擴建庭園、種竹子，餵飽貪吃的熊貓。",
      trains: "觀察辨識、行動規劃、應變取捨",
    },
  },
  age: 8,
  minutes: 45,
  draw(ctx, width, height) {
    ctx.fillStyle = shading(ctx, 0, height, "#bfe9f2", "#fff6d8");
    ctx.fillRect(0, 0, width, height);
    at(ctx, width / 2, height, height / 100, () => {
      oval(ctx, 24, -76, 17, 17, "#ffdf7e");
      oval(ctx, -70, -10, 90, 42, "#bfe3b4");
      oval(ctx, 80, -6, 90, 44, "#a9d9a0");
      for (const [x, tall, colour] of GROVE) {
        at(ctx, x, -8, 1, () => stalk(ctx, colour, tall), x / 1400);
      }
      oval(ctx, 0, -12, 28, 26, "#fff", 2);
      mirrored(ctx, () => oval(ctx, 22, -20, 9, 14, FUR, 2, 0.3));
      at(ctx, 0, -49, 1.55, () => pandaHead(ctx), -0.08);
      at(ctx, 30, -4, 0.85, () => stalk(ctx, "green", 3), 0.12);
      oval(ctx, 29, -19, 8, 7, FUR, 2);
      oval(ctx, 0, 16, 170, 27, "#8bcd62", 1.6);
      line(ctx, "M-42-3l-2-4m5 4v-5M12-3l-2-4m5 4v-5M62-2l-2-4m5 4v-5", "#4f9c40");
    });
  },
};
