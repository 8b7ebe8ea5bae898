import { ANIMALS, drawFace } from "./animals.js";

/** @type {import("../../kit/board.d.ts").Avatars} */
export default Object.fromEntries(
  ANIMALS.map((
    animal,
  ) => [animal, (ctx, size) => drawFace(ctx, animal, size / 2, size / 2, size * 0.94)]),
);
