/** The panels in the garden's corners: the weather, the race to the emperor, the reserve, zoom. */

/** @import { Box, Improvement, Scene } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { at, box, seatMark, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { INK, line, oval, shape } from "./art/brush.js";
import { emperor } from "./art/figures.js";
import { channel, chip, die, pawn } from "./art/tokens.js";
import { anchor, drawButton } from "./buttons.js";
import { pick, toolOf } from "./choice.js";
import { unlaidPlot } from "./garden.js";
import { ICONS } from "./tray.js";
import { describeEmperor, describeObstacle, describeWeather } from "./wording.js";

export const CHIPS = /** @type {const} */ (["watershed", "enclosure", "fertilizer"]);
const FREE_MOVES = ["lay_channel", "place_chip"];
const SIZE = 46, EDGE = 5;

/**
 * What the player holds that can be laid for free.
 * @param {Scene} scene
 * @returns {[Improvement | "lay_channel", number][]}
 */
function reserve({ view }) {
  const { channels, chips } = view.game.players[view.seat ?? 0];
  /** @type {ReturnType<typeof reserve>} */
  const chipCounts = CHIPS.map((kind) => [kind, chips[kind]]);
  return [/** @type {typeof chipCounts[0]} */ (["lay_channel", channels]), ...chipCounts]
    .filter(([, count]) => count);
}

/** Where each corner is, for the garden to keep clear of. One with no width is not shown. @param {Scene} scene */
export function cornerBoxes(scene) {
  const { width, height } = scene.layout.garden, low = height - SIZE - EDGE;
  const { turns_left: left, players } = scene.view.game;
  const ending = left && left <= 3 * Object.keys(players).length;
  const { panels, layout, view } = scene, crowded = panels !== "all";
  const unusable = crowded && !view.legal.some(([name]) => FREE_MOVES.includes(String(name)));
  const held = unusable ? 0 : reserve(scene).length;
  return {
    weather: { x: EDGE, y: EDGE, width: crowded ? 0 : 112, height: 44 },
    goal: { x: width - 84 - EDGE, y: EDGE, width: crowded ? 0 : 84, height: 44 },
    countdown: {
      x: width - 84 - EDGE,
      y: EDGE + 46,
      width: ending && !crowded ? 84 : 0,
      height: 20,
    },
    reserve: { x: EDGE, y: low, width: layout.tray ? held * (SIZE + 4) : 104, height: SIZE },
    zoom: { x: width - 44 - EDGE, y: low + 2, width: panels === "none" ? 0 : 44, height: 44 },
  };
}

/** @param {Scene} scene */
export function drawCorners(scene) {
  const boxes = cornerBoxes(scene);
  if (boxes.reserve.width) (scene.layout.tray ? drawReserve : drawSupply)(scene, boxes.reserve);
  if (boxes.weather.width) drawWeather(scene, boxes.weather);
  if (boxes.goal.width) drawGoal(scene, boxes.goal);
  if (boxes.countdown.width) drawCountdown(scene, boxes.countdown);
  if (boxes.zoom.width) drawZoom(scene, boxes.zoom);
}

/**
 * A panel that explains itself when tapped.
 * @type {(scene: Scene, id: string, area: Box, words: { title: string, body: string }) => void}
 */
const infoPanel = (scene, id, { x, y, width, height }, words) => {
  const { ctx, stage, shell } = scene;
  const label = t("board.pair", words), tap = () => shell.notice(label);
  stage.target({ id, label, x: x + width / 2, y: y + height / 2, width, height, tap });
  if (stage.hovered === id) scene.caption = words;
  shape(ctx, box(x, y, width, height, 13), `${palette.card}e6`, 0);
};

/** @type {(scene: Scene, area: Box) => void} */
const drawWeather = (scene, area) => {
  const { ctx, view: { game, table }, stage } = scene;
  const { x, y } = area, { weather, allowance, used } = game;
  if (table.turn === undefined) return;
  infoPanel(scene, "weather", area, describeWeather(scene.view));
  anchor(scene, "weather", x + 23, y + 21);
  const rolling = stage.motion.progress("roll") < 1, left = x + (weather ? 46 : 12);
  if (weather && !rolling) at(ctx, x + 23, y + 21, 1, () => die(ctx, weather));
  const name = weather ? t(`weather.${weather}`) : t("weather.none");
  if (!rolling) text(ctx, name, left, y + 13, { size: 13, align: "left", width: x + 107 - left });
  for (let index = 0; index < allowance; index++) {
    const spot = left + 8 + 20 * index, colour = table.seats[table.turn].colour;
    if (index < allowance - used.length) {
      at(ctx, spot, y + 32, 1.05, () => pawn(ctx, SEAT_COLOURS[colour].fill));
    } else oval(ctx, spot, y + 36, 6, 3, palette.line);
  }
};

/** @type {(scene: Scene, area: Box) => void} */
const drawGoal = (scene, area) => {
  const { ctx, view, shell } = scene;
  const { x, y } = area, { players, goal, emperor: holder } = view.game;
  const best = Math.max(...Object.values(players).map(({ done }) => done.length));
  const claimed = scene.layout.hand ? players[view.seat ?? 0].done.length : best;
  infoPanel(scene, "goal", area, describeEmperor(view, shell.catalogue));
  anchor(scene, "goal", x + 21, y + 22);
  at(ctx, x + 21, y + 40, 0.62, () => emperor(ctx));
  if (holder !== undefined) seatMark(ctx, view.table.seats[holder].colour, x + 58, y + 22, 26);
  else text(ctx, `${claimed}/${goal}`, x + 59, y + 23, { size: 17, weight: 800, width: 40 });
};

/** @type {(scene: Scene, area: Box) => void} */
const drawCountdown = ({ ctx, view }, { x, y, width, height }) => {
  shape(ctx, box(x, y, width, height, 10), palette.accent, 0);
  text(ctx, t("goal.countdown", { n: view.game.turns_left }), x + width / 2, y + 10.5, {
    size: 12,
    colour: palette.onAccent,
    width: 76,
  });
};

/** @type {(scene: Scene, area: Box) => void} */
const drawReserve = (scene, { x, y }) => {
  const { ctx, view, choice, shell } = scene;
  /** @param {number} index */
  const slot = (index) => ({ x: x + index * (SIZE + 4), y, width: SIZE, height: SIZE });
  anchor(scene, "reserve", x + SIZE / 2, y + SIZE / 2);
  reserve(scene).forEach(([tool, count], index) => {
    const moves = view.legal.filter((move) => toolOf(move) === tool),
      pressed = choice.tool === tool;
    const isChannel = tool === "lay_channel";
    const title = isChannel
      ? t("move.lay_channel")
      : t("move.place_chip", { chip: t(`chip.${tool}`) });
    const body = moves.length
      ? t(`about.${tool}`)
      : describeObstacle(view, isChannel ? tool : "place_chip");
    if (scene.stage.hovered === tool && !pressed) scene.caption = { title, body, high: true };
    drawButton(scene, slot(index), {
      id: tool,
      label: `${title} (${count}). ${body}`,
      icon: () => at(ctx, -1.5, 1.5, 0.82, () => isChannel ? channel(ctx) : chip(ctx, tool)),
      count,
      pressed,
      disabled: !moves.length,
      leads: pressed || !moves.length ? undefined : moves,
      tap: () =>
        moves.length
          ? pick(scene, { tool: pressed ? null : tool, advance: !pressed })
          : shell.notice(body),
    });
  });
};

/**
 * For those with no tray: what is left, or the plots being chosen from, if they may see them.
 * @type {(scene: Scene, area: Box) => void}
 */
const drawSupply = (scene, { x, y }) => {
  const { ctx, view } = scene, { pile, supply } = view.game;
  const drawn = (view.hands?.[view.table.turn ?? 0] ?? view.mine)?.drawn ?? [];
  drawn.forEach((plot, index) =>
    at(ctx, x + 18 + 36 * index, y + 24, 0.38, () => unlaidPlot(ctx, plot))
  );
  if (drawn.length) return;
  const body = t("board.supply.left", { plots: pile, channels: supply.channels });
  infoPanel(scene, "supply", { x, y: y + 14, width: 104, height: 32 }, {
    title: t("board.supply"),
    body,
  });
  /** @type {const} */ ([["draw_plots", pile], ["take_channel", supply.channels]]).forEach(
    ([kind, count], index) => {
      const left = x + 18 + 49 * index;
      anchor(scene, kind, left, y + 30);
      at(ctx, left, y + 30, 0.85, () => ICONS[kind](ctx));
      text(ctx, count, left + 22, y + 31, { size: 13 });
    },
  );
};

/** @type {(scene: Scene, area: Box) => void} */
const drawZoom = (scene, area) => {
  const { ctx, camera } = scene;
  const zoomed = camera.zoom > 1;
  if (!zoomed && camera.scale > 0.75) return;
  drawButton(scene, area, {
    id: "zoom",
    label: t(zoomed ? "board.zoom_out" : "board.zoom_in"),
    quiet: true,
    icon() {
      oval(ctx, -2, -2, 6.5, 6.5, "#e2f4fc", 1.8);
      line(ctx, "M3 3l5 5", INK, 3);
      line(ctx, zoomed ? "M-5-2h6" : "M-5-2h6M-2-5v6");
    },
    tap: () => camera.zoomBy(zoomed ? 1 / camera.zoom : 1.8),
  });
};
