/** Charts over the moments of a match. A tap goes to that moment. */

/** @import { Moment } from "./moments.js" */
import { h, picture } from "../kit/dom.js";
import { list, t } from "../kit/i18n.js";
import { paint, seatMark, text } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";
import { nameOf } from "../ui/avatar.js";

const WIDTH = 300, LEFT = 34, RIGHT = WIDTH - 14, MARGIN = 12;

/** @typedef {(value: number) => number} Scale */

/**
 * @param {object} chart
 * @param {number} chart.moments How many there are.
 * @param {number} chart.most The value at the top.
 * @param {string} chart.label What it shows, in words.
 * @param {number} chart.height
 * @param {string} [chart.unit]
 * @param {(index: number) => void} seek
 * @param {(ctx: CanvasRenderingContext2D, x: Scale, y: Scale) => void} draw
 */
export function timeChart({ moments, most, label, height, unit = "" }, seek, draw) {
  const span = Math.max(1, moments - 1);
  /** @type {Scale} */
  const x = (index) => LEFT + (RIGHT - LEFT) * index / span;
  /** @type {Scale} */
  const y = (value) => height - MARGIN - (height - 2 * MARGIN) * value / most;
  const canvas = picture(WIDTH, height, (ctx) => {
    for (const value of [0, most / 2, most]) {
      paint(ctx, new Path2D(`M${LEFT} ${y(value)}H${RIGHT}`), null, 1, palette.line);
      const style = { size: 11, colour: palette.soft, align: /** @type {const} */ ("right") };
      text(ctx, value + unit, LEFT - 4, y(value), style);
    }
    draw(ctx, x, y);
  }, label);
  const cursor = h("i", { hidden: true });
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
  /** @param {number} index */
  function mark(index) {
    cursor.hidden = false;
    cursor.style.left = `${100 * x(index) / WIDTH}%`;
  }
  return { element, mark };
}

/**
 * @param {Moment[]} moments
 * @param {(index: number) => void} seek
 */
export function scoreChart(moments, seek, height = 130) {
  const last = moments[moments.length - 1], seats = Object.values(last.table.seats);
  const most = 2 *
    Math.ceil(moments.reduce((high, { scores }) => Math.max(high, ...scores), 1) / 2);
  const ends = list(seats.map((seat, number) => `${nameOf(seat)} ${last.scores[number]}`));
  const label = `${t("replay.chart")}: ${ends}`;
  return timeChart({ moments: moments.length, most, label, height }, seek, (ctx, x, y) => {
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
  });
}
