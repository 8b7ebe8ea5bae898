/** What is marked on the garden: where one may move, what that would do, and what a card lacks. */

/** @import { Action, Cell, Colour, Ctx, GardenerCard, Improvement, Scene, Preview, Progress } from "./terms.d.ts" */
import { ease, still } from "../../kit/motion.js";
import { at, box, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { morsel, SECTION, section } from "./art/bamboo.js";
import { INK, line, oval, PAPER, shape, WATER } from "./art/brush.js";
import { gardener, panda } from "./art/figures.js";
import { hexagon, ROOT, SOILS, SQUASH, swatch, TOP } from "./art/plots.js";
import { chip, drop, pawn, star, tick } from "./art/tokens.js";
import { offer, previewOf, progressOf, same } from "./choice.js";
import { CHIP, figureSpot, markScale, onCell, segment, tiles, unlaidPlot } from "./garden.js";
import { ACROSS, cellsOf, centre, corners, keyOf, middle } from "./hexes.js";
import { marksOf } from "./notes.js";
import { describeMove, describePlace } from "./wording.js";

const PIN = "M0 0L-11-12H-5V-21H5V-12H11Z";
const RED = "#e8503f", TRIM = "#b8431a", GROW = "#2a7a3b";
const RING = hexagon(45.5, SQUASH);
/** Ties the card in focus to its marks on the garden. */
export const CHOSEN = "#4fe8dc";

/** @type {(ctx: Ctx, outline: string | Path2D, colour?: string, width?: number) => void} */
export const glow = (ctx, outline, colour = palette.glow, width = 4.5) => {
  line(ctx, outline, INK, width + 2.6);
  line(ctx, outline, colour, width);
};

/**
 * The move under the mouse or the keyboard's focus, or else the one tapped once.
 * @param {Scene} scene
 */
function previewed({ view, choice, stage }) {
  const moves = choice.gardenMoves(view);
  return moves.find((move) => String(move) === stage.hovered) ??
    moves.find((move) => same(move, choice.staged));
}

/** @param {Scene} scene */
const inspected = ({ view, choice, stage }) =>
  progressOf(view, stage.hovered?.startsWith("card:") ? stage.hovered : choice.card);

/** The middle of each cell that must be in sight, laid or not. @param {Scene} scene */
export const pointsInPlay = (scene) =>
  [
    ...tiles(scene),
    ...scene.view.legal.filter(([name]) => name === "place_plot").flatMap(cellsOf),
    ...progressOf(scene.view, scene.choice.card)?.missing ?? [],
  ].map(centre);

/** Marks that lie flat, under the bamboo. @param {Scene} scene */
export function markGround(scene) {
  const { ctx, view, choice, stage } = scene;
  const moves = choice.gardenMoves(view), chosen = previewed(scene);
  const reach = moves.map(cellsOf).filter((cells) => cells.length === 1).flat().map(keyOf);
  if (moves.length && moves[0][0] !== "place_plot") {
    for (const cell of tiles(scene).filter((one) => !reach.includes(keyOf(one)))) {
      onCell(ctx, cell, () => shape(ctx, TOP, "#2b22403a", 0));
    }
  }
  if (!moves.length) markLatest(scene);
  for (const move of moves) {
    const cells = cellsOf(move), id = String(move);
    const { x, y } = middle(cells.map(centre));
    const label = `${describePlace(view, cells)} ${describeMove(scene, move).body}`;
    const width = cells.length > 1 ? 56 : ACROSS + 6;
    stage.target({ ...offer(scene, move), label, x, y, width });
    if (same(move, choice.hint)) stage.point(id);
    if (cells.length > 1) continue;
    onCell(ctx, cells[0], () => {
      if (move[0] === "place_plot") shape(ctx, RING, "#ffffff70", 0);
      if (move[0] === "place_plot") line(ctx, "M-9 0H9M0-9V9", palette.soft, 4);
      glow(ctx, RING, move === chosen ? "#fff" : palette.glow, 5);
      line(ctx, RING, "#fff", 1.6);
    });
  }
  for (const cell of tiles(scene)) {
    const shine = ease.arc(stage.motion.progress(`shine:${keyOf(cell)}`));
    if (shine) onCell(ctx, cell, () => shape(ctx, TOP, `rgba(255, 255, 255, ${shine * 0.8})`, 0));
  }
}

/**
 * Where another player acted last, in their colour, until the next move in the garden.
 * @param {Scene} scene
 */
function markLatest(scene) {
  const { ctx, view } = scene;
  const moves = view.events.slice(-12).flatMap((event) => {
    const cell = "at" in event ? event.at : "to" in event ? event.to : null;
    return cell && "seat" in event ? [{ seat: event.seat, cell }] : [];
  });
  const { seat } = moves[moves.length - 1] ?? {};
  if (seat === undefined || view.table.result || view.mode === "live" && seat === view.seat) return;
  const { fill } = SEAT_COLOURS[view.table.seats[seat].colour];

  for (const move of moves.slice(-2).filter((one) => one.seat === seat)) {
    onCell(ctx, move.cell, () => at(ctx, -33, -12, 1.4 * markScale(scene), () => pawn(ctx, fill)));
  }
}

/** Marks that float above the pieces. @param {Scene} scene */
export function markAbove(scene) {
  const { ctx, view, choice } = scene;
  const chosen = previewed(scene), progress = inspected(scene);
  const walking = ["gardener", "panda", "storm", "rain"].includes(
    String(choice.gardenMoves(view)[0]?.[0]),
  );
  const deck = progress && scene.shell.catalogue.cards[progress.card].deck;
  if (progress && !(walking && deck !== "gardener")) markNeeds(scene, progress);
  markLocated(scene);
  if (chosen) markMove(scene, chosen);
  if (choice.tool === "lay_channel") markEdges(scene, chosen);
  for (const move of choice.gardenMoves(view)) {
    const preview = previewOf(view, move), { x, y } = middle(cellsOf(move).map(centre));
    if (move === chosen || !preview || move[0] === "lay_channel") continue;
    const hasFigure = [view.game.panda, view.game.gardener].some((cell) =>
      same(cell, cellsOf(move)[0])
    );
    const [dx, dy] = hasFigure ? [-10, -33] : [17, -22];
    at(ctx, x + dx, y + dy, markScale(scene), () => outcome(ctx, preview, !chosen));
  }
  if (!chosen) return;
  const { x, y } = middle(cellsOf(chosen).map(centre));
  if (chosen[0] !== "lay_channel") pin(scene, x + 12, y - 40);
  scene.caption = {
    ...describeMove(scene, chosen),
    confirm: same(chosen, choice.staged) ? chosen : undefined,
  };
}

/** @type {(scene: Scene, x: number, y: number) => void} */
const pin = (scene, x, y) =>
  at(scene.ctx, x, y, markScale(scene), () => {
    line(scene.ctx, PIN, "#fff", 5);
    shape(scene.ctx, PIN, RED);
  });

/** @param {Cell[]} cells The two beside an edge. */
const edgePath = ([[q1, r1], [q2, r2]]) => {
  const [from, to] = corners([q1, r1, q2, r2]);
  return new Path2D(segment(from, to));
};

/**
 * The edges that take a channel, over all that stands there. Each has a knob of a fixed size.
 * @type {(scene: Scene, chosen?: Action) => void}
 */
const markEdges = ({ ctx, view, choice, camera, layout }, chosen) => {
  const moves = choice.gardenMoves(view);
  for (const move of moves) {
    glow(ctx, edgePath(cellsOf(move)), move === chosen ? WATER : palette.glow, 8);
  }
  for (const move of moves) {
    const { x, y } = middle(cellsOf(move).map(centre)), preview = previewOf(view, move);
    at(ctx, x, y, layout.unit / camera.scale, () => {
      oval(ctx, 0, 0, 11, 11, move === chosen ? RED : palette.glow, 1.5);
      oval(ctx, 0, 0, 7, 7, PAPER);
      if (preview?.waters) at(ctx, 0, 0, 0.6, () => (preview.completes ? star : drop)(ctx));
    });
  }
};

/** The places that a line of the log names. @param {Scene} scene */
function markLocated(scene) {
  const { ctx, stage, located } = scene, time = stage.motion.progress("locate");
  const lift = still() ? 0 : 12 * ease.arc(time * 4 % 1);
  for (const cells of time < 1 ? located : []) {
    const { x, y } = middle(cells.map(centre));
    if (cells.length > 1) glow(ctx, edgePath(cells), RED, 9);
    else onCell(ctx, cells[0], () => glow(ctx, RING, RED, 6));
    pin(scene, x, y - lift - (cells.length > 1 ? 10 : 44));
  }
}

/** A move's result at a glance. @type {(ctx: Ctx, preview: Preview, full: boolean) => void} */
const outcome = (ctx, { action, grows = [], eats, waters, completes }, full) => {
  const grown = grows.reduce((sum, shoot) => sum + shoot[2], 0);
  if (full && (eats || grown)) {
    oval(ctx, 0, 0, 14, 14, PAPER, 1.5);
    if (eats) at(ctx, 0, 0, 0.85, () => morsel(ctx, eats));
    else if (waters && action[0] !== "gardener") drop(ctx);
    else text(ctx, `+${grown}`, 0, 1, { size: 17, weight: 800, colour: "#23672f" });
  }
  if (completes) at(ctx, eats || grown ? -18 : 0, eats || grown ? -6 : 0, 1.3, () => star(ctx));
};

/** @type {(ctx: Ctx, words: string, colour: string) => void} */
const tag = (ctx, words, colour) => {
  shape(ctx, box(-16, -11, 32, 22, 11), colour, 1.5);
  text(ctx, words, 0, 1, { size: 17, weight: 800, colour: "#fff" });
};

/** The garden as it would be after a move. @type {(scene: Scene, move: Action) => void} */
const markMove = (scene, move) => {
  const { ctx, view } = scene;
  const [name] = move, [cell] = cellsOf(move), preview = previewOf(view, move);
  const drawn = name === "place_plot" ? view.mine?.drawn?.[Number(move[1])] : undefined;
  const kind = /** @type {Improvement} */ (move[drawn ? 4 : 1]);
  if (drawn) {
    const watered = Boolean(preview?.waters), improvement = drawn.improvement ?? kind;
    onCell(ctx, cell, () => {
      unlaidPlot(ctx, { colour: drawn.colour, watered });
      glow(ctx, RING, "#fff");
      if (improvement) at(ctx, CHIP.x, CHIP.y, 1.1, () => chip(ctx, improvement));
    });
  } else if (name === "place_chip") {
    onCell(ctx, cell, () => at(ctx, CHIP.x, CHIP.y, 1.5, () => chip(ctx, kind)));
  } else if (name === "panda" || name === "storm" || name === "gardener") {
    const figure = name === "gardener" ? name : "panda", to = figureSpot(scene, figure, cell);
    ctx.save();
    ctx.setLineDash([0.1, 13]);
    glow(ctx, new Path2D(segment(figureSpot(scene, figure, view.game[figure]), to)), "#fff", 5);
    ctx.setLineDash([]);
    ctx.globalAlpha = 0.8;
    at(
      ctx,
      to.x,
      to.y,
      0.9,
      () => figure === "panda" ? panda(ctx, { mood: "happy" }) : gardener(ctx),
    );
    ctx.restore();
  }
  for (const shoot of preview?.grows ?? []) {
    const { colour, bamboo = 0 } = view.game.plots[keyOf(shoot)] ?? drawn;
    onCell(ctx, shoot, () => sprout(ctx, colour, bamboo, shoot[2]));
  }
  for (const wet of preview?.waters ?? []) {
    onCell(ctx, wet, () => at(ctx, 20, 2, 1.4, () => drop(ctx)));
  }
  if (preview?.eats) onCell(ctx, cell, () => at(ctx, -18, -30, 1, () => tag(ctx, "−1", TRIM)));
  if (preview?.completes) onCell(ctx, cell, () => at(ctx, 38, -24, 1.5, () => star(ctx)));
};

/** @type {(ctx: Ctx, colour: Colour, standing: number, added: number) => void} */
const sprout = (ctx, colour, standing, added) => {
  for (let index = standing; index < standing + added; index++) {
    at(ctx, ROOT.x, ROOT.y - index * SECTION, 1, () => {
      line(ctx, box(-7, -14, 14, 14, 3), "#fff", 5);
      section(ctx, colour);
    });
  }
  const top = ROOT.y - (standing + added) * SECTION - 14;
  at(ctx, ROOT.x, top, 1, () => tag(ctx, `+${added}`, GROW));
};

/** @type {(scene: Scene, progress: Progress) => void} */
const markNeeds = (scene, progress) => {
  const { ctx, view, shell } = scene;
  const card = /** @type {GardenerCard} */ (shell.catalogue.cards[progress.card]);
  /** @type {(draw: () => void) => void} */
  const disc = (draw) => (oval(ctx, 0, 0, 12, 12, PAPER, 1.4), draw());
  /** @type {Record<string, (cell: Cell) => void>} */
  const signs = {
    clear: () => tag(ctx, "↓0", TRIM),
    trim: () => tag(ctx, `↓${card.height}`, TRIM),
    grow: () => tag(ctx, `↑${card.height}`, GROW),
    chip: () => chip(ctx, /** @type {Improvement} */ (card.ground)),
    water: () => disc(() => drop(ctx)),
    eat: (cell) =>
      disc(() => at(ctx, 0, 0, 0.75, () => morsel(ctx, view.game.plots[keyOf(cell)].colour))),
    good: () => tick(ctx),
  };
  for (const [mark, cells] of marksOf(progress)) {
    for (const cell of cells) {
      onCell(ctx, cell, () => {
        ctx.setLineDash(mark === "good" ? [] : [7, 11]);
        glow(ctx, TOP, CHOSEN, 4);
        ctx.setLineDash([]);
        if (mark !== "lay") {
          return at(ctx, 4, -30, 1.15 * markScale(scene), () => signs[mark](cell));
        }
        const colour = /** @type {Colour} */ (cell[2]);
        shape(ctx, RING, `${SOILS[colour].deep}55`, 0);
        at(ctx, -8, 6, 1.6, () => swatch(ctx, colour));
      });
    }
  }
};
