/** @import { Avatars, Colour, Seat } from "../kit/board.d.ts" */
import { loadAvatars } from "../games/registry.js";
import { picture } from "../kit/dom.js";
import { has, t } from "../kit/i18n.js";
import { at, oval, paint, seatMark, text } from "../kit/paint.js";
import { SEAT_COLOURS } from "../kit/palette.js";
import { drawRobot } from "./robots.js";

/** @type {Avatars} */
export let faces = {};

export async function loadFaces() {
  faces = await loadAvatars();
}

/** @param {string} name The server calls its bots "Bot", "Bot 2" and so on. */
const robotNumber = (name) => Number(name.match(/^Bot (\d)$/)?.[1] ?? 1) || 1;

/** @param {Seat} seat */
export function nameOf({ name, bot, away }) {
  const key = `robot.${robotNumber(name)}`;
  return bot && !away && /^Bot( \d)?$/.test(name) && has(key) ? t(key) : name;
}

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
    if (bot && !away) drawRobot(ctx, robotNumber(name));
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
