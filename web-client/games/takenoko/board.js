/** The board: one stage with the garden, the tray, the hand and the players on it. */

/** @import { Board, Shell } from "../../kit/board.d.ts" */
/** @import { Catalogue, GameEvent, Play, Point, View } from "./terms.d.ts" */
import { Camera } from "../../kit/camera.js";
import { fill, h, stylesheet } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { still } from "../../kit/motion.js";
import { at } from "../../kit/paint.js";
import { byKeyboard, inside, Stage } from "../../kit/stage.js";
import { backdrop } from "./art/scenery.js";
import { mountCaption } from "./caption.js";
import { Choice, named, pick, same } from "./choice.js";
import { drawCorners } from "./corners.js";
import { CLOSEST, frame } from "./framing.js";
import { drawGround, drawStanding, FIGURES, onStage, tiles } from "./garden.js";
import { automaticMove, offerTips, promptFor } from "./guidance.js";
import { drawHand } from "./hand.js";
import { keyOf } from "./hexes.js";
import { arrange } from "./layout.js";
import { markAbove, markGround } from "./marks.js";
import { drawPlayers } from "./players.js";
import { perform } from "./scenes.js";
import { drawTray } from "./tray.js";
import { describeGarden, describeTile } from "./wording.js";

/** @type {(root: HTMLElement, shell: Shell<Catalogue>) => Board<View>} */
export const mount = (root, shell) => {
  stylesheet(new URL("board.css", import.meta.url));
  /** @type {Play | undefined} */
  let play;
  let timer = 0, said = "";
  const stage = new Stage(root, t("board.label"), () => {
    if (!play) return;
    draw(play);
    showCaption(play);
    prompt(play);
  });
  const camera = new Camera(stage), showCaption = mountCaption(root);
  const outline = h("ul", { class: "sr-only", "aria-label": t("board.garden") });
  root.append(outline);

  /** @type {(play: Play, again?: boolean) => void} */
  const prompt = (play, again = false) => {
    const words = promptFor(play);
    if (again || words !== said) shell.prompt((said = words) || null);
  };

  stage.gestures.push((gesture) => {
    const { phase, dragged, x, y } = gesture;
    if (play && phase === "up" && !dragged && !stage.targets.under(x, y)) tapGround(play, gesture);
  });
  stage.element.addEventListener("keydown", (event) => {
    if (play && event.key === "Escape") pick(play, { tool: null, card: null });
  });

  return {
    show(view, events, jumped) {
      const before = play?.view, layout = arrange(root.clientWidth, root.clientHeight, view);
      play = Object.assign(
        play ?? {
          stage,
          ctx: stage.ctx,
          camera,
          shell,
          choice: new Choice(),
          caption: null,
          anchors: new Map(),
          growth: new Map(),
          walks: {},
        },
        { view, layout },
      );
      if (jumped) stage.motion.settle();
      const happened = /** @type {GameEvent[]} */ (events);
      carryOver(play, before, happened);
      for (const event of happened) perform(play, event);
      if (view.game !== before?.game) {
        fill(outline, describeGarden(view).map((line) => h("li", null, line)));
      }
      prompt(play, true);
      offerTips(play);
      clearTimeout(timer);
      const move = automaticMove(play);
      if (move) timer = setTimeout(() => shell.act(move), still() ? 0 : 900);
      stage.redraw();
    },
    destroy() {
      clearTimeout(timer);
      stage.destroy();
      fill(root);
    },
  };
};

/**
 * Keep what was picked only while it still makes sense.
 * @type {(play: Play, before: View | undefined, events: GameEvent[]) => void}
 */
const carryOver = ({ view, choice, stage }, before, events) => {
  if (!same([view.legal, view.game], [before?.legal, before?.game])) {
    const reading = choice.reading && !before?.legal.length && !view.legal.length;
    choice.clear();
    choice.reading = reading;
  }
  const turnEnded = before?.legal.length && !view.legal.length;
  if (turnEnded || !view.mine?.hand?.includes(choice.card ?? "")) choice.card = null;
  if (view.hint && !same(view.hint, before?.hint)) choice.aim(view.hint.action);
  for (const event of view.legal.length ? events : []) {
    if (event.type === "channel_taken" && named(view, "lay_channel").length) {
      choice.tool = "lay_channel";
    }
    if (event.type === "card_kept") choice.pick({ card: event.card, reading: true });
  }
  for (const { card, met } of view.advice?.cards ?? []) {
    const was = before?.advice?.cards.find((one) => one.card === card);
    if (met && was && !was.met) stage.motion.play(`met:${card}`, 450, { delay: 400 });
  }
};

/** @param {Play} play */
function draw(play) {
  const { ctx, stage, camera, choice } = play;
  const { unit, garden, tray, hand, players } = play.layout = arrange(
    stage.width,
    stage.height,
    play.view,
  );
  play.caption = null;
  play.anchors.clear();
  at(ctx, 0, 0, unit, () => {
    ctx.beginPath();
    ctx.rect(0, 0, garden.width, garden.height);
    ctx.clip();
    backdrop(ctx, garden);
  });
  const area = { x: 0, y: 0, width: garden.width * unit, height: garden.height * unit };
  camera.view(area, frame(play), () => {
    drawGround(play);
    markGround(play);
    drawStanding(play);
    markAbove(play);
  }, CLOSEST * unit);
  at(ctx, 0, 0, unit, () => {
    if (tray) drawTray(play, tray);
    if (hand) drawHand(play, hand);
    drawCorners(play);
    if (players) drawPlayers(play, players);
  });
  if (choice.advance && byKeyboard) queueMicrotask(() => focusFirstMove(stage));
  choice.advance = false;
}

/** @param {Stage} stage */
function focusFirstMove({ targets }) {
  const first = [...targets.placed.values()].find(({ disabled }) => !disabled);
  if (first) targets.buttons.get(first.id)?.focus({ preventScroll: true });
}

/**
 * A tap on no button: pick up a figure, say why not there, or say what is there.
 * @type {(play: Play, point: Point) => void}
 */
const tapGround = (play, point) => {
  const { view, choice, camera, shell, layout: { garden, unit } } = play;
  if (!inside(garden, { x: point.x / unit, y: point.y / unit })) return;
  const cell = tiles(play).find((tile) => {
    const { x, y } = onStage(play, [tile]);
    return Math.hypot(x - point.x, y - point.y) < 42 * camera.scale;
  });
  const [move] = choice.gardenMoves(view);
  const standing = FIGURES.filter((figure) =>
    cell && keyOf(view.game[figure]) === keyOf(cell) && named(view, figure).length
  );
  if (cell && standing.length && (!move || standing.some((figure) => figure === choice.tool))) {
    const side = point.x > onStage(play, [cell]).x ? standing.length - 1 : 0;
    return pick(play, { tool: choice.tool === standing[side] ? null : standing[side] });
  }
  if (move && (cell || !choice.staged && move[0] === "place_plot")) {
    shell.notice(t(`where.${move[0]}`));
  } else if (cell) shell.notice(describeTile(view, cell));
  else choice.pick(choice.staged ? {} : { tool: null, card: choice.tool ? choice.card : null });
  play.stage.redraw();
};
