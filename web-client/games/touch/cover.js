import { at, oval, paint } from "../../kit/paint.js";
import { drawAnimal, drawFace } from "../zoo/animals.js";
import { BAG } from "../zoo/bag.js";
import { paint as paintFigure } from "../zoo/figure.js";

/** @type {import("../../kit/board.d.ts").Cover} */
export default {
  text: {
    en: {
      name: "Touch the Animals",
      blurb: "Long ears? A curly tail? Feel in the bag for the animal you need.",
      trains: "Shapes, touch and memory",
    },
    zh: {
      name: "摸摸小動物",
      blurb: "長耳朵？捲尾巴？伸手進布袋，摸出你要的動物。",
      trains: "形狀、觸覺與記憶",
    },
  },
  age: 4,
  minutes: 10,
  draw(ctx, width, height) {
    ctx.fillStyle = "#ffe2a6";
    ctx.fillRect(0, 0, width, height);
    at(ctx, width / 2, height / 2, Math.min(height / 100, width / 140), () => {
      for (let ray = 0; ray < 12; ray++) {
        at(ctx, 0, 0, 1, () => paint(ctx, "M0 0L200-26V26Z", "#fff0c9"), ray * Math.PI / 6);
      }
      paint(ctx, oval(0, 88, 190, 60), "#f2bf7c");
      paint(ctx, oval(0, 44, 30, 4), "#4a301430");
      drawFace(ctx, "rabbit", 0, -25, 44);
      paintFigure(ctx, BAG, 0, 15, 64, 0.8);
      paint(ctx, "M-6 16C-6 8 7 8 7 16C7 21 0 21 0 27M0 33V33.2", null, 3.6, "#ffc933");
      drawAnimal(ctx, "pig", -50, 22, 44);
      drawAnimal(ctx, "monkey", 50, 19, 48);
      drawAnimal(ctx, "chicken", -94, 27, 34);
      drawAnimal(ctx, "sheep", 95, 26, 36);
    });
  },
};
