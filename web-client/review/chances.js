/** The chart of each player's chance to win, and how much of a result was luck. */

/** @import { Moment } from "../replay/moments.js" */
/** @import { Review } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { oval, paint, seatMark, text } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";
import { timeChart } from "../replay/chart.js";
import { indexAt } from "../replay/moments.js";
import { nameOf } from "../ui/avatar.js";
import { account, percent } from "./turns.js";

/**
 * Every seat's line. One seat's is filled in, with its costliest turns numbered and its best ticked.
 * @type {(review: Review, moments: Moment[], seat: number, seek: (index: number) => void) => HTMLElement}
 */
export const chanceChart = ({ chances, turns, seats }, moments, seat, seek) => {
  const players = Object.values(moments[moments.length - 1].table.seats);
  const points = chances.map(({ seq, chances }) => ({ index: indexAt(moments, seq), chances }));
  const own = chances.slice(0, Math.max(1, chances.length - 1)).map((one) => one.chances[seat]);
  const label = t("review.chances.told", {
    name: nameOf(players[seat]),
    start: percent(own[0]),
    high: percent(Math.max(...own)),
    low: percent(Math.min(...own)),
    last: percent(own[own.length - 1]),
  });
  const chart = { moments: moments.length, most: 100, unit: "%", label, height: 140 };
  return timeChart(chart, seek, (ctx, x, y) => {
    /** @param {number} number */
    const line = (number) =>
      `M${points.map(({ index, chances }) => `${x(index)} ${y(100 * chances[number])}`).join("L")}`;
    const { fill } = SEAT_COLOURS[players[seat].colour], last = points[points.length - 1];
    paint(ctx, new Path2D(`${line(seat)}V${y(0)}H${x(points[0].index)}Z`), `${fill}38`);
    const others = players.map((_, number) => number).filter((number) => number !== seat);
    for (const number of [...others, seat]) {
      const { colour } = players[number], width = number === seat ? 2.6 : 1.3;
      paint(ctx, new Path2D(line(number)), null, width, SEAT_COLOURS[colour].fill);
      const level = last.chances.slice(0, number).filter((one) => one === last.chances[number]);
      seatMark(ctx, colour, x(last.index) - 13 * level.length, y(100 * last.chances[number]), 15);
    }
    /** @type {(turn: number, sign: string | number, colour: string) => void} */
    const pin = (turn, sign, colour) => {
      const index = indexAt(moments, turns[turn].first - 1);
      const height = y(100 * (points.find((one) => one.index >= index) ?? last).chances[seat]);
      paint(ctx, oval(x(index), height, 8.5), colour, 1.5, palette.card);
      text(ctx, sign, x(index), height + 0.5, { size: 11, weight: 800, colour: palette.card });
    };
    const { best, costliest } = seats[seat];
    if (best !== undefined) pin(best, "✓", palette.good);
    costliest.forEach((turn, rank) => pin(turn, rank + 1, palette.ink));
  }).element;
};

/** @type {(review: Review, seat: number, name: string) => HTMLElement[]} */
export const luckAndChoices = ({ seats }, seat, name) => {
  const { even, own, others, luck, result } = account(seats[seat], seats.length);
  const share = Math.round(100 * seats[seat].luck_share), bar = h("i");
  bar.style.width = `${share}%`;
  /** @param {number} n */
  const signed = (n) => `${n < 0 ? "−" : "+"}${Math.abs(n)}%`;
  const outcome = result === 100 ? "won" : result ? "shared" : "lost";
  // Players who hand a game back and forth can each give away over 100%. Only the net is shown.
  const isNet = Math.max(-own, others) > 100;
  const choices = isNet
    ? [[t("review.everyone"), signed(own + others)]]
    : [[t("review.own", { name }), signed(own)], [t("review.others"), signed(others)]];
  const rows = [
    [t("review.even"), `${even}%`],
    ...choices,
    [t("review.luck"), signed(luck)],
    [t(`review.result.${outcome}`), `${result}%`],
  ];
  return [
    h(
      "p",
      "luck-shares",
      h("b", null, t("review.luck.share", { share: `${share}%` })),
      h("b", null, t("review.choices.share", { share: `${100 - share}%` })),
    ),
    h("div", "luck-bar", bar),
    h(
      "ul",
      "breakdown",
      rows.map(([label, value]) => h("li", null, h("span", null, label), h("b", null, value))),
    ),
    ...isNet ? [h("p", null, t("review.everyone.about"))] : [],
    h("small", null, t("review.luck.about")),
  ];
};
