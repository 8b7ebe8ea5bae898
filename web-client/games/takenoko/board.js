/** The board: one stage with the garden, the tray, the hand and the players on it. */

/** @import { Board, Shell } from "../../kit/board.d.ts" */
/** @import { Catalogue, GameEvent, Scene, Point, View } from "./terms.d.ts" */
import { Camera } from "../../kit/camera.js";
import { fill, h, stylesheet } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { Idle } from "../../kit/idle.js";
import { still } from "../../kit/motion.js";
import { at } from "../../kit/paint.js";
import { byKeyboard, inside, Stage } from "../../kit/stage.js";
import { backdrop } from "./art/scenery.js";
import { mountCaption } from "./caption.js";
import { cardId, Choice, movesOf, pick, progressOf, same } from "./choice.js";
import { drawCorners } from "./corners.js";
import { CLOSEST, frame, panelsThatFit } from "./framing.js";
import { drawGround, drawPieces, FIGURES, gestures, onStage, tiles } from "./garden.js";
import { automaticMove, offerTips, promptFor } from "./guidance.js";
import { drawHand } from "./hand.js";
import { keyOf, placesOf } from "./hexes.js";
import { arrange } from "./layout.js";
import { markAbove, markGround } from "./marks.js";
import { drawPlayers } from "./players.js";
import { drawTray } from "./tray.js";
import { describeGarden, describeTile } from "./wording.js";

/** @type {(root: HTMLElement, shell: Shell<Catalogue>) => Board<View>} */
export const mount = (root, shell) => {
  stylesheet(new URL("board.css", import.meta.url));
  /** @type {Scene | undefined} */
  let scene;
  let timer = 0, said = "";
  const stage = new Stage(root, t("board.label"), () => {
    if (!scene) return;
    draw(scene);
    showCaption(scene);
    prompt(scene);
  });
  const camera = new Camera(stage), showCaption = mountCaption(root);
  const idle = new Idle(stage, () => scene ? gestures(scene) : []);
  const outline = h("ul", { class: "sr-only", "aria-label": t("board.garden") });
  root.append(outline);

  /** @type {(scene: Scene, again?: boolean) => void} */
  const prompt = (scene, again = false) => {
    const words = promptFor(scene);
    if (again || words !== said) shell.prompt((said = words) || null);
  };

  stage.gestures.push((gesture) => {
    const { phase, dragged, x, y } = gesture;
    if (scene && phase === "up" && !dragged && !stage.targets.under(x, y)) {
      tapGround(scene, gesture);
    }
  });
  stage.element.addEventListener("keydown", (event) => {
    if (scene && event.key === "Escape") pick(scene, { tool: null, card: null });
  });

  return {
    show(view, events, jumped) {
      const before = scene?.view, layout = arrange(root.clientWidth, root.clientHeight, view);
      scene = Object.assign(
        scene ?? {
          stage,
          ctx: stage.ctx,
          camera,
          idle,
          shell,
          choice: new Choice(),
          caption: null,
          captionRoom: 0,
          panels: /** @type {const} */ ("all"),
          anchors: new Map(),
          growth: new Map(),
          located: [],
          walks: {},
        },
        { view, layout },
      );
      if (jumped) stage.motion.settle();
      updateChoice(scene, before, events);
      if (events.length || view.hint) animateAndAnnounce(scene, before, events);
      if (view.game !== before?.game) {
        fill(outline, describeGarden(view).map((line) => h("li", null, line)));
      }
      prompt(scene, true);
      offerTips(scene);
      clearTimeout(timer);
      const move = automaticMove(scene);
      if (move) timer = setTimeout(() => shell.act(move), still() ? 0 : 900);
      stage.redraw();
    },
    locate(events) {
      if (!scene) return;
      scene.located = events.flatMap(placesOf);
      if (scene.located.length) camera.zoomBy(1 / camera.zoom);
      stage.motion.play("locate", 2400, { essential: true });
    },
    destroy() {
      clearTimeout(timer);
      stage.destroy();
      fill(root);
    },
  };
};

/**
 * Motion, sound and announcements. A board's first view has none, so their code is not loaded yet.
 * @type {(scene: Scene, before: View | undefined, events: GameEvent[]) => Promise<void>}
 */
const animateAndAnnounce = async (scene, before, events) => {
  const shown = { ...scene };
  const [{ animate }, { announce }] = await (effects ??= loadEffects());
  if (scene.stage.signal.aborted || scene.view.seat !== shown.view.seat) return;
  for (const event of events) animate(scene, event);
  announce(shown, before, events);
};

const loadEffects = () => Promise.all([import("./animations.js"), import("./announcements.js")]);
/** Kept, so that later events are animated before their frame is drawn. */
let effects = /** @type {ReturnType<typeof loadEffects> | undefined} */ (undefined);

/**
 * Keep what was picked only while it still makes sense.
 * @type {(scene: Scene, before: View | undefined, events: GameEvent[]) => void}
 */
const updateChoice = ({ view, choice, stage }, before, events) => {
  if (!same([view.legal, view.game], [before?.legal, before?.game])) {
    const reading = choice.reading && !before?.legal.length && !view.legal.length;
    choice.clear();
    choice.reading = reading;
  }
  const turnEnded = before?.legal.length && !view.legal.length;
  const ids = view.mine?.hand?.map((_, index, hand) => cardId(hand, index)) ?? [];
  if (turnEnded || !ids.includes(choice.card ?? "")) choice.card = null;
  if (!view.hint) choice.hint = null;
  else if (view.hint !== before?.hint) choice.follow(view.hint.action);
  for (const event of view.legal.length ? events : []) {
    if (event.type === "channel_taken" && movesOf(view, "lay_channel").length) {
      choice.pick({ tool: "lay_channel", advance: true });
    }
    if (event.type === "card_kept") choice.pick({ card: ids[ids.length - 1], reading: true });
  }
  for (const id of ids) {
    const was = before && progressOf(before, id);
    if (was && !was.met && progressOf(view, id)?.met) {
      stage.motion.play(`met:${id}`, 450, { delay: 400 });
    }
  }
};

/** @param {Scene} scene */
function draw(scene) {
  const { ctx, stage, camera, choice } = scene;
  const { unit, garden, tray, hand, players } = scene.layout = arrange(
    stage.width,
    stage.height,
    scene.view,
  );
  scene.caption = null;
  scene.panels = panelsThatFit(scene);
  scene.anchors.clear();
  at(ctx, 0, 0, unit, () => {
    ctx.beginPath();
    ctx.rect(0, 0, garden.width, garden.height);
    ctx.clip();
    backdrop(ctx, garden);
  });
  const area = { x: 0, y: 0, width: garden.width * unit, height: garden.height * unit };
  camera.view(area, frame(scene), () => {
    drawGround(scene);
    markGround(scene);
    drawPieces(scene);
    markAbove(scene);
  }, CLOSEST * unit);
  at(ctx, 0, 0, unit, () => {
    if (tray) drawTray(scene, tray);
    if (hand) drawHand(scene, hand);
    drawCorners(scene);
    if (players) drawPlayers(scene, players);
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
 * @type {(scene: Scene, point: Point) => void}
 */
const tapGround = (scene, point) => {
  const { view, choice, camera, shell, layout: { garden, unit } } = scene;
  if (!inside(garden, { x: point.x / unit, y: point.y / unit })) return;
  const cell = tiles(scene).find((tile) => {
    const { x, y } = onStage(scene, [tile]);
    return Math.hypot(x - point.x, y - point.y) < 42 * camera.scale;
  });
  const [move] = choice.gardenMoves(view);
  const standing = FIGURES.filter((figure) =>
    cell && keyOf(view.game[figure]) === keyOf(cell) && movesOf(view, figure).length
  );
  if (cell && standing.length && (!move || standing.some((figure) => figure === choice.tool))) {
    const side = point.x > onStage(scene, [cell]).x ? standing.length - 1 : 0;
    return pick(scene, { tool: choice.tool === standing[side] ? null : standing[side] });
  }
  if (move && (cell || !choice.staged && move[0] === "place_plot")) {
    shell.notice(t(`where.${move[0]}`));
  } else if (cell) shell.notice(describeTile(view, cell));
  else choice.pick(choice.staged ? {} : { tool: null, card: choice.tool ? choice.card : null });
  scene.stage.redraw();
};
