/** @import { Avatars, Colour, Seat } from "../kit/board.d.ts" */
import { loadAvatars } from "../games/registry.js";
import { picture } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { at, box, oval, paint, seatMark, text } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";

/** @type {Avatars} */
export let faces = {};

export async function loadFaces() {
  faces = await loadAvatars();
}

/**
 * A seat's name. The server calls its bots "Bot", "Bot 2" and so on, in English.
 * @param {Seat} seat
 */
export const nameOf = (seat) =>
  seat.bot && !seat.away ? seat.name.replace(/^Bot\b/, t("ui.bot")) : seat.name;

/** @param {{ seats: Record<string, Seat> }} table */
export const namesAt = (table) => Object.values(table.seats).map(nameOf);

/**
 * A face in a ring of the seat's colour, with that colour's shape.
 * @param {{ name?: string, avatar?: string, bot?: string, away?: boolean, colour?: Colour }} seat
 * @param {number} size
 */
export function avatar({ name = "", avatar, bot, away, colour }, size) {
  return picture(size, size, (ctx) => {
    ctx.scale(size / 48, size / 48);
    const colours = colour && SEAT_COLOURS[colour];
    if (colours) paint(ctx, oval(24, 24, 22), colours.pale, 3.5, colours.fill);
    const inset = colours ? 6 : 1;
    if (bot && !away) drawRobot(ctx);
    else if (avatar && Object.keys(faces).includes(avatar)) {
      at(ctx, inset, inset, 1, () => faces[avatar](ctx, 48 - 2 * inset));
    } else text(ctx, initial(name), 24, 25.5, { size: 22, colour: colours?.deep });
    if (colour) seatMark(ctx, colour, 39.5, 39.5, 16);
  });
}

/** @param {string} name */
const initial = (name) =>
  (name.match(/^.(?:[\p{M}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d.)*/u)?.[0] ?? "")
    .toUpperCase();

/** @param {CanvasRenderingContext2D} ctx */
function drawRobot(ctx) {
  paint(ctx, "M24 16V10M9.5 23V29M38.5 23V29", null, 2.4);
  paint(ctx, oval(24, 9.5, 2.6), palette.glow, 1.5);
  paint(ctx, box(11.5, 15.5, 25, 21, 7), "#dfe9ee", 1.8);
  for (const x of [19, 29]) paint(ctx, oval(x, 24.5, 2.2), palette.outline);
  paint(ctx, "M20.5 30Q24 33 27.5 30", null, 1.6);
}
