/** @import { Moment } from "./moments.js" */
import { h, picture } from "../kit/dom.js";
import { list, t } from "../kit/i18n.js";
import { paint, seatMark, text } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";
import { nameOf } from "../ui/avatar.js";

const WIDTH = 300, HEIGHT = 130, LEFT = 24, RIGHT = WIDTH - 14, TOP = 12, BOTTOM = HEIGHT - 12;

/**
 * Scores over time. A tap goes to that moment.
 * @param {Moment[]} moments
 * @param {(index: number) => void} seek
 */
export function scoreChart(moments, seek) {
  const last = moments[moments.length - 1], seats = Object.values(last.table.seats);
  const span = Math.max(1, moments.length - 1);
  const most = 2 *
    Math.ceil(moments.reduce((high, { scores }) => Math.max(high, ...scores), 1) / 2);
  const x = (/** @type {number} */ index) => LEFT + (RIGHT - LEFT) * index / span;
  const y = (/** @type {number} */ score) => BOTTOM - (BOTTOM - TOP) * score / most;
  const ends = list(seats.map((seat, number) => `${nameOf(seat)} ${last.scores[number]}`));
  const canvas = picture(WIDTH, HEIGHT, (ctx) => {
    for (const score of [0, most / 2, most]) {
      paint(ctx, new Path2D(`M${LEFT} ${y(score)}H${RIGHT}`), null, 1, palette.line);
      text(ctx, score, LEFT - 6, y(score), { size: 12, colour: palette.soft, align: "right" });
    }
    seats.forEach(({ colour }, seat) => {
      // Level scores would hide one another.
      const apart = (seat - (seats.length - 1) / 2) * 1.8;
      const steps = moments.map(({ scores }, index) => `H${x(index)}V${y(scores[seat]) + apart}`);
      const line = new Path2D(`M${LEFT} ${y(moments[0].scores[seat]) + apart}${steps.join("")}`);
      paint(ctx, line, null, 2.4, SEAT_COLOURS[colour].fill);
    });
    seats.forEach(({ colour }, seat) => {
      const level = last.scores.slice(0, seat).filter((score) =>
        score === last.scores[seat]
      ).length;
      seatMark(ctx, colour, RIGHT - 13 * level, y(last.scores[seat]), 15);
    });
  }, `${t("replay.chart")}: ${ends}`);
  const cursor = h("i");
  const element = h(
    "div",
    {
      class: "chart",
      onclick(/** @type {MouseEvent} */ event) {
        const { left, width } = canvas.getBoundingClientRect();
        seek(Math.round(((event.clientX - left) * WIDTH / width - LEFT) / (RIGHT - LEFT) * span));
      },
    },
    canvas,
    cursor,
  );
  return {
    element,
    mark: (/** @type {number} */ index) => cursor.style.left = `${100 * x(index) / WIDTH}%`,
  };
}
