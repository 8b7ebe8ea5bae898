import { at, oval, paint } from "../../kit/paint.js";
import { drawAnimal } from "../zoo/animals.js";
import { drawJeep } from "./jeep.js";

/** @type {import("../../kit/board.d.ts").Cover} */
export default {
  text: {
    en: {
      name: "Safari",
      blurb: "Drive round the park and take each animal where it wants to be.",
      trains: "Memory, counting and choosing",
    },
    zh: {
      name: "野生動物園",
      blurb: "開著小車繞園區，把動物載到想去的地方。",
      trains: "記憶、數數與選擇",
    },
  },
  age: 4,
  minutes: 20,
  draw(ctx, width, height) {
    ctx.fillStyle = "#c4e9f7";
    ctx.fillRect(0, 0, width, height);
    at(ctx, width / 2, height / 2, Math.min(height / 100, width / 130), () => {
      paint(ctx, oval(52, -30, 13), "#ffdf6b");
      paint(
        ctx,
        "M-100-26a8 8 0 0 1 11-8a10 10 0 0 1 19 1a6 6 0 0 1 5 7ZM2-34a7 7 0 0 1 12-6a7 7 0 0 1 12 6Z",
        "#fff",
      );
      paint(ctx, "M-150 8Q-80-22-10 0T150-8V90H-150Z", "#b9de85");
      paint(ctx, "M-50 6Q-47-10-54-26M-50-10L-40-26", null, 3.5, "#8a5d38");
      paint(ctx, "M-76-24Q-72-36-58-35Q-48-45-35-35Q-22-35-20-24Z", "#62ab52", 1.3);
      paint(ctx, "M-150 14Q-40 24 20 8T150 10V90H-150Z", "#9bd06d");
      paint(ctx, "M-150 44Q0 30 150 42", null, 21, "#f3dba4");
      drawAnimal(ctx, "sheep", -72, 12, 38);
      drawAnimal(ctx, "chicken", 70, 10, 36);
      paint(ctx, oval(0, 41, 42, 4), "#4a301430");
      at(
        ctx,
        0,
        11,
        1,
        () => drawJeep(ctx, "#e8503f", ["monkey", "rabbit", "pig"], 0, 0, 90),
        -0.04,
      );
    });
  },
};
