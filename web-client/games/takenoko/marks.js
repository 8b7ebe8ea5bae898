/** What is marked on the garden: where one may move, what that would do, and what a card lacks. */

/** @import { Action, Cell, Colour, Ctx, GameEvent, Improvement, Play, Preview, Progress } from "./terms.d.ts" */
import { ease } from "../../kit/motion.js";
import { at, box, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { morsel, SECTION, section } from "./art/bamboo.js";
import { INK, line, oval, PAPER, shape, WATER } from "./art/brush.js";
import { gardener, panda } from "./art/figures.js";
import { hexagon, ROOT, SOILS, SQUASH, swatch, TOP } from "./art/plots.js";
import { chip, drop, pawn, star, tick } from "./art/tokens.js";
import { offer, previewOf, progressOf, same } from "./choice.js";
import { CHIP, footing, legible, loosePlot, onCell, onStage, stretch, tiles } from "./garden.js";
import { ACROSS, cellsOf, centre, corners, keyOf, middle } from "./hexes.js";
import { describeMove, describePlace } from "./wording.js";

const PIN = "M0 0L-11-12H-5V-21H5V-12H11Z";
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
 * @param {Play} play
 */
function previewed({ view, choice, stage }) {
  const moves = choice.gardenMoves(view);
  return moves.find((move) => String(move) === stage.hovered) ??
    moves.find((move) => same(move, choice.staged));
}

/** @param {Play} play */
const inspected = ({ view, choice, stage }) =>
  progressOf(view, stage.hovered?.startsWith("card:") ? stage.hovered.split(":")[1] : choice.card);

/** Cells beyond the tiles that must be in sight. @param {Play} play */
export const outskirts = (play) => [
  ...play.view.legal.filter(([name]) => name === "place_plot").flatMap(cellsOf),
  ...progressOf(play.view, play.choice.card)?.missing ?? [],
];

/** Marks that lie flat, under the bamboo. @param {Play} play */
export function markGround(play) {
  const { ctx, view, choice, stage } = play;
  const moves = choice.gardenMoves(view), chosen = previewed(play);
  const reach = moves.map(cellsOf).filter((cells) => cells.length === 1).flat().map(keyOf);
  if (moves.length && moves[0][0] !== "place_plot") {
    for (const cell of tiles(play).filter((one) => !reach.includes(keyOf(one)))) {
      onCell(ctx, cell, () => shape(ctx, TOP, "#2b22403a", 0));
    }
  }
  if (!moves.length) markLatest(play);
  for (const move of moves) {
    const cells = cellsOf(move), id = String(move);
    const { x, y } = middle(cells.map(centre));
    const label = `${describePlace(view, cells)} ${describeMove(play, move).body}`;
    const width = cells.length > 1 ? 56 : ACROSS + 6;
    stage.target({ ...offer(play, move), label, x, y, width });
    if (same(move, view.hint?.action)) stage.point(id);
    if (cells.length > 1) {
      const [from, to] = corners(move.slice(1).map(Number));
      const edge = new Path2D(stretch(from, to));
      glow(ctx, edge, move === chosen ? WATER : palette.glow, move === chosen ? 11 : 8);
      if (move !== chosen) at(ctx, x, y, legible(play), () => oval(ctx, 0, 0, 8, 8, PAPER, 1.6));
      continue;
    }
    onCell(ctx, cells[0], () => {
      if (move[0] === "place_plot") shape(ctx, RING, "#ffffff70", 0);
      if (move[0] === "place_plot") line(ctx, "M-9 0H9M0-9V9", palette.soft, 4);
      glow(ctx, RING, move === chosen ? "#fff" : palette.glow, 5);
      line(ctx, RING, "#fff", 1.6);
    });
  }
  for (const cell of tiles(play)) {
    const shine = ease.arc(stage.motion.progress(`shine:${keyOf(cell)}`));
    if (shine) onCell(ctx, cell, () => shape(ctx, TOP, `rgba(255, 255, 255, ${shine * 0.8})`, 0));
  }
}

/**
 * Where another player acted last, in their colour, until the next move in the garden.
 * @param {Play} play
 */
function markLatest(play) {
  const { ctx, view } = play;
  const told = /** @type {GameEvent[]} */ (view.events.slice(-12));
  const deeds = told.flatMap((event) => {
    const cell = "at" in event ? event.at : "to" in event ? event.to : null;
    return cell && "seat" in event ? [{ seat: event.seat, cell }] : [];
  });
  const { seat } = deeds[deeds.length - 1] ?? {};
  if (seat === undefined || view.table.result || view.mode === "live" && seat === view.seat) return;
  const { fill } = SEAT_COLOURS[view.table.seats[seat].colour];

  for (const deed of deeds.slice(-2).filter((one) => one.seat === seat)) {
    onCell(ctx, deed.cell, () => at(ctx, -33, -12, 1.4 * legible(play), () => pawn(ctx, fill)));
  }
}

/** Marks that float above the pieces. @param {Play} play */
export function markAbove(play) {
  const { ctx, view, choice } = play;
  const chosen = previewed(play), progress = inspected(play);
  const walking = ["gardener", "panda", "storm", "rain"].includes(
    String(choice.gardenMoves(view)[0]?.[0]),
  );
  const deck = progress && play.shell.catalogue.cards[progress.card].deck;
  if (progress && !(walking && deck !== "gardener")) markNeeds(play, progress);
  for (const move of choice.gardenMoves(view)) {
    const preview = previewOf(view, move), { x, y } = middle(cellsOf(move).map(centre));
    if (move === chosen || !preview) continue;
    const faces = [view.game.panda, view.game.gardener].some((cell) =>
      same(cell, cellsOf(move)[0])
    );
    const [dx, dy] = move[0] === "lay_channel" ? [0, 0] : faces ? [-10, -33] : [17, -22];
    at(ctx, x + dx, y + dy, legible(play), () => outcome(ctx, preview, !chosen));
  }
  if (!chosen) return;
  markMove(play, chosen);
  const { x, y } = middle(cellsOf(chosen).map(centre)), onEdge = chosen[0] === "lay_channel";
  at(ctx, x + (onEdge ? 0 : 12), y - (onEdge ? 8 : 40), legible(play), () => {
    line(ctx, PIN, "#fff", 5);
    shape(ctx, PIN, "#e8503f");
  });
  play.caption = {
    ...describeMove(play, chosen),
    avoid: onStage(play, cellsOf(chosen)).y,
    confirm: same(chosen, choice.staged) ? chosen : undefined,
  };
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

/** The garden as it would be after a move. @type {(play: Play, move: Action) => void} */
const markMove = (play, move) => {
  const { ctx, view } = play;
  const [name] = move, [cell] = cellsOf(move), preview = previewOf(view, move);
  const drawn = name === "place_plot" ? view.mine?.drawn?.[Number(move[1])] : undefined;
  const kind = /** @type {Improvement} */ (move[drawn ? 4 : 1]);
  if (drawn) {
    const watered = Boolean(preview?.waters), improvement = drawn.improvement ?? kind;
    onCell(ctx, cell, () => {
      loosePlot(ctx, { colour: drawn.colour, watered });
      glow(ctx, RING, "#fff");
      if (improvement) at(ctx, CHIP.x, CHIP.y, 1.1, () => chip(ctx, improvement));
    });
  } else if (name === "place_chip") {
    onCell(ctx, cell, () => at(ctx, CHIP.x, CHIP.y, 1.5, () => chip(ctx, kind)));
  } else if (name === "panda" || name === "storm" || name === "gardener") {
    const figure = name === "gardener" ? name : "panda", to = footing(play, figure, cell);
    ctx.save();
    ctx.setLineDash([0.1, 13]);
    glow(ctx, new Path2D(stretch(footing(play, figure, view.game[figure]), to)), "#fff", 5);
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
  if (preview?.eats) onCell(ctx, cell, () => at(ctx, -18, -30, 1, () => tag(ctx, "−1", "#b8431a")));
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
  at(ctx, ROOT.x, top, 1, () => tag(ctx, `+${added}`, "#2a7a3b"));
};

/** @type {(play: Play, progress: Progress) => void} */
const markNeeds = (play, progress) => {
  const { card, good = [], dry = [], growing = [], missing = [], food = [] } = progress;
  const { ctx } = play;
  const face = play.shell.catalogue.cards[card];
  /** @type {(cells: Cell[], sign: (cell: Cell) => void, dashes?: number[]) => void} */
  const ring = (cells, sign, dashes = [7, 11]) =>
    cells.forEach((cell) =>
      onCell(ctx, cell, () => {
        ctx.setLineDash(dashes);
        glow(ctx, TOP, CHOSEN, 4);
        ctx.setLineDash([]);
        sign(cell);
      })
    );
  /** @param {() => void} draw */
  const badge = (draw) => () => at(ctx, 4, -30, 1.15, draw);
  ring(missing, ([, , wanted]) => {
    const colour = /** @type {Colour} */ (wanted);
    shape(ctx, RING, `${SOILS[colour].deep}55`, 0);
    at(ctx, -8, 6, 1.6, () => swatch(ctx, colour));
  });
  ring(dry, badge(() => (oval(ctx, 0, 0, 12, 12, PAPER, 1.4), drop(ctx))));
  if (face.deck === "gardener") ring(growing, badge(() => tag(ctx, `=${face.height}`, "#0b7570")));
  ring(food, (cell) => {
    oval(ctx, 4, -30, 14, 14, PAPER, 1.5);
    at(ctx, 4, -30, 0.85, () => morsel(ctx, play.view.game.plots[keyOf(cell)].colour));
  });
  ring(good, badge(() => tick(ctx)), []);
};
