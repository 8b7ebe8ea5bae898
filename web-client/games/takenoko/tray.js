/** The row of buttons: the five actions and the end of the turn, or whatever must be chosen now. */

/** @import { Button } from "./buttons.js" */
/** @import { Action, ActionKind, Box, Ctx, Deck, Improvement, Scene, Weather } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { at } from "../../kit/paint.js";
import { SEAT_COLOURS } from "../../kit/palette.js";
import { line } from "./art/brush.js";
import { cardBack, DECKS } from "./art/cards.js";
import { gardenerHead } from "./art/figures.js";
import { swatch } from "./art/plots.js";
import { stamp } from "./art/stamps.js";
import { channel, chip, pawn, tick, weather } from "./art/tokens.js";
import { pandaHead } from "./avatars.js";
import { drawButton, moveButton } from "./buttons.js";
import { movesOf, pick, toolOf } from "./choice.js";
import { unlaidPlot } from "./garden.js";
import { gridCell } from "./layout.js";
import { describeObstacle, describePlot } from "./wording.js";

/** @type {Record<ActionKind | "end_turn", (ctx: Ctx) => void>} */
export const ICONS = {
  draw_plots(ctx) {
    at(ctx, -6, 5, 0.66, () => swatch(ctx, "yellow"));
    at(ctx, 7, 5, 0.66, () => swatch(ctx, "pink"));
    at(ctx, 0.5, -6, 0.66, () => swatch(ctx, "green"));
  },
  take_channel: channel,
  gardener: (ctx) => at(ctx, 0, 0, 0.62, () => gardenerHead(ctx)),
  panda: (ctx) => at(ctx, 0, 1, 0.64, () => pandaHead(ctx)),
  draw_card: (ctx) =>
    DECKS.forEach((deck, index) =>
      at(ctx, index * 7 - 7, index === 1 ? -1 : 1, 0.24, () => cardBack(ctx, deck), (index - 1) / 4)
    ),
  end_turn: tick,
};

/** @type {(ctx: Ctx, data: string) => () => void} */
const arrow = (ctx, data) => () => line(ctx, data, "#8a6a4a", 3);

/** @type {(scene: Scene, area: Box) => void} */
export const drawTray = (scene, area) => {
  const { view, choice, layout } = scene;
  const pending = view.legal.length ? view.game.pending : undefined;
  const buttons = pending === "plot"
    ? drawnPlots(scene)
    : pending
    ? weatherChoices(scene)
    : choice.tool === "draw_card"
    ? decks(scene)
    : actions(scene);
  const count = buttons.length, wraps = !layout.upright && count > 3;
  const columns = !wraps ? count : count === 4 && !scene.view.mine?.drawn ? 2 : 3;
  buttons.forEach((button, index) =>
    drawButton(scene, gridCell(area, count, columns, index), button)
  );
};

/** @type {(scene: Scene) => Button[]} */
const actions = (scene) => {
  const { ctx, view, choice, shell } = scene;
  const { game, table } = view;
  /** @type {Record<string, number>} */
  const stock = { draw_plots: game.pile, take_channel: game.supply.channels };
  return /** @type {(keyof ICONS)[]} */ (Object.keys(ICONS)).map((kind) => {
    const moves = movesOf(view, kind), name = t(`action.${kind}`);
    const taken = game.used.filter((used) => used === kind);
    const colour = SEAT_COLOURS[table.seats[table.turn ?? 0].colour].fill;
    const face = {
      name,
      icon: () => stamp(ctx, `icon:${kind}`, [-17, -17, 34, 34], ICONS[kind]),
      count: stock[kind],
      corner: () =>
        taken.forEach((_, index) => at(ctx, 0, 2 + 14 * index, 1, () => pawn(ctx, colour))),
    };
    if (!moves.length) {
      const why = describeObstacle(view, kind);
      return {
        ...face,
        id: kind,
        label: `${name}. ${why}`,
        disabled: true,
        tap: () => shell.notice(why),
      };
    }
    if (!toolOf(moves[0])) return moveButton(scene, moves[0], face);
    const pressed = choice.tool === kind, body = t(`about.${kind}`);
    if (scene.stage.hovered === kind && !pressed) {
      scene.caption = { title: t(`move.${kind}`), body };
    }
    return {
      ...face,
      id: kind,
      label: `${t(`move.${kind}`)}. ${body}`,
      pressed,
      leads: pressed ? undefined : moves,
      tap: () => pick(scene, { tool: pressed ? null : kind, advance: !pressed }),
    };
  });
};

/** @type {(scene: Scene) => Button[]} */
const decks = (scene) => {
  const { ctx, view } = scene;
  const draws = movesOf(view, "draw_card");
  /** @param {Deck} deck */
  const button = (deck) => {
    const action = draws.find((move) => move[1] === deck), name = t(`deck.${deck}`);
    const icon = () => at(ctx, 0, 0, 0.32, () => cardBack(ctx, deck));
    const face = { name, icon, count: view.game.decks[deck] }, why = t("obstacle.deck_empty");
    if (action) return moveButton(scene, action, face, view.guided);
    return {
      ...face,
      id: deck,
      label: `${name}. ${why}`,
      disabled: true,
      tap: () => scene.shell.notice(why),
    };
  };
  return [...DECKS.map(button), {
    id: "back",
    name: t("action.back"),
    label: t("action.back"),
    icon: arrow(ctx, "M-2-8L-9-2L-2 4M-8-2H3Q9-2 9 4V7"),
    quiet: true,
    leads: view.legal.filter((move) => !draws.includes(move)),
    tap: () => pick(scene, { tool: null }),
  }];
};

/** @type {(scene: Scene) => Button[]} */
const weatherChoices = (scene) => {
  const { ctx, view } = scene;
  return view.legal.filter((move) => move.length < 3).map((move) => {
    const [name, kind] = move;
    if (name === "skip") {
      const icon = arrow(ctx, "M-8-7L-1 0L-8 7M2-7L9 0L2 7");
      return moveButton(scene, move, { name: t(`skip.${view.game.pending}`), icon, quiet: true });
    }
    const face = name === "weather"
      ? { name: t(`weather.${kind}`), icon: () => weather(ctx, /** @type {Weather} */ (kind)) }
      : chipFace(scene, /** @type {Improvement} */ (kind));
    return moveButton(scene, move, face, true);
  });
};

/** @type {(scene: Scene, kind: Improvement) => import("./buttons.js").Face} */
const chipFace = ({ ctx, view }, kind) => ({
  name: t(`chip.${kind}`),
  icon: () => chip(ctx, kind),
  count: view.game.pending === "chip" ? view.game.supply.chips[kind] : undefined,
});

/**
 * The plots to choose from, then the chips that may be laid with one.
 * @type {(scene: Scene) => Button[]}
 */
const drawnPlots = (scene) => {
  const { ctx, view, choice } = scene;
  const inHand = view.legal.filter((move) => move[1] === choice.plot);
  /** @type {(moves: Action[]) => Action[] | undefined} */
  const some = (moves) => moves.length ? moves : undefined;
  const plots = (view.mine?.drawn ?? []).map((plot, index) => ({
    id: `drawn:${index}`,

    label: describePlot(plot),
    icon: () => at(ctx, 0, -1, 0.27, () => unlaidPlot(ctx, plot)),
    pressed: index === choice.plot,
    corner: () => index === choice.plot && at(ctx, 2, 2, 0.75, () => tick(ctx)),
    leads: some(view.legal.filter((move) => move[1] === index && index !== choice.plot)),
    tap: () => pick(scene, { plot: index, chip: null, advance: true }),
  }));
  const kinds = new Set(view.legal.flatMap((move) => move.slice(4)));
  const chips = /** @type {Improvement[]} */ ([...kinds]).map((kind) => {
    const pressed = choice.chip === kind, fits = inHand.some((move) => move[4] === kind);
    return {
      ...chipFace(scene, kind),
      id: `with:${kind}`,
      label: t("move.with_chip", { chip: t(`chip.${kind}`) }),
      corner: arrow(ctx, "M-3 0H5M1-4V4"),
      pressed,
      quiet: true,
      disabled: !fits,
      leads: some(inHand.filter((move) => move[4] === (pressed ? undefined : kind))),
      tap: () =>
        fits
          ? pick(scene, { chip: pressed ? null : kind, advance: true })
          : scene.shell.notice(t("obstacle.improved")),
    };
  });
  return [...plots, ...chips];
};
