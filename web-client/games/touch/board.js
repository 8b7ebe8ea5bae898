/** The board of Touch the Animals: what is drawn where, and what each event sets moving. */

/** @import { Board, GameEvent, Shell } from "../../kit/board.d.ts" */
/** @import { TouchCatalogue } from "../../types/touch.d.ts" */
/** @import { Area } from "../zoo/types.d.ts" */
/** @import { TouchMat, TouchView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { at, paint, seatMark } from "../../kit/paint.js";
import { SEAT_COLOURS } from "../../kit/palette.js";
import { Mat } from "../zoo/mat.js";
import { arrange, between, drawCard, rounded, TALL } from "../zoo/pieces.js";
import { Row } from "../zoo/row.js";
import { stamp } from "../zoo/stamps.js";
import { voice } from "../zoo/voices.js";
import { drawBackdrop } from "./backdrop.js";
import { Feeling } from "./feeling.js";
import { drawHabitats, habitatName, match } from "./habitats.js";
import { curve } from "./outline.js";
import { paintLump } from "./rubbing.js";
import { drawReveal, drawSack, REVEAL } from "./sack.js";

/** @param {TouchMat} mat */
function layOut({ width, height, upright }) {
  if (upright) {
    const row = 16 + height * 0.23,
      floor = height - Math.min(170, height * 0.3),
      middle = width / 2;
    return {
      cards: between(10, 10, width - 10, row),
      habitats: between(10, row + 16, width - 10, floor - 6),
      bag: between(middle - 72, floor, middle + 72, height),
      prizes: between(10, floor + 16, middle - 72, height - 14),
      aside: between(middle + 80, (floor + height) / 2 - 36, width - 12, (floor + height) / 2 + 36),
      reminder: {
        cards: between(5, 6, width * 0.5, 66),
        habitats: between(width * 0.535, 6, width - 4, 66),
      },
      inside: between(3, 74, width - 3, height - 6),
    };
  }
  const edge = width - 190, row = height * 0.38, middle = height / 2;
  return {
    cards: between(12, 12, edge, row),
    habitats: between(12, row + 18, edge, height - 14),
    bag: between(edge + 8, middle - 88, width, middle + 80),
    prizes: between(edge + 20, middle / 2 - 72, width - 12, middle / 2 - 4),
    aside: between(edge + 36, middle * 1.5, width - 28, middle * 1.5 + 64),
    reminder: {
      cards: between(6, middle - 160, 150, middle + 66),
      habitats: between(4, middle + 76, 152, middle + 160),
    },
    inside: between(158, 4, width - 4, height - 7),
  };
}

/** @param {HTMLElement} root @param {Shell<TouchCatalogue>} shell @returns {Board<TouchView>} */
export function mount(root, shell) {
  /** @type {TouchMat} */
  const mat = new Mat(root, shell, draw);
  const row = new Row(mat);
  const feeling = new Feeling(mat);
  /** The outline of the lump that this player has just grabbed. @type {number[][] | undefined} */
  let grabbed;

  /** @param {number} slot */
  const matches = (slot) => Boolean(match(mat, row, slot));

  /** @param {number} slot */
  function offerCard(slot) {
    const [action] = ["peek", "flip", "claim"].flatMap((verb) => mat.legal(verb, slot));
    return action &&
      { verb: String(action[0]), action, favoured: action[0] !== "peek" && matches(slot) };
  }

  function draw() {
    const layout = layOut(mat), { ctx } = mat;
    mat.guide.resting = false;
    drawBackdrop(mat, layout.habitats.y - layout.habitats.height / 2);
    if (feeling.lumps.length) {
      row.draw(layout.reminder.cards, offerCard, matches, 5);
      drawHabitats(mat, row, layout.reminder.habitats);
      ctx.globalAlpha = mat.motion.progress("dive");
      return feeling.draw(layout.inside);
    }
    delete mat.stage.element.dataset.lump;
    drawSack(mat, layout.bag);
    drawHabitats(mat, row, layout.habitats);
    row.draw(layout.cards, offerCard, matches, 13);
    drawPrizes(layout.prizes);
    drawAside(layout.aside);
    const centre = { x: mat.width / 2, y: mat.height / 2, size: 125 };
    row.drawCloseUp({ ...layout.habitats, size: 125 });
    drawReveal(mat, centre, grabbed);
  }

  /** The cards won by me or, for someone watching, by whoever is playing, and the room left. @param {Area} area */
  function drawPrizes(area) {
    const { ctx, view: { game, table } } = mat, { missions, missions_to_win } = shell.catalogue;
    const seat = mat.view.seat ?? table.turn ?? table.result?.winners[0] ?? 0,
      won = game.players[seat].missions;
    const spots = arrange(area, missions_to_win, { tall: TALL });
    spots.forEach(({ x, y, size }, index) => {
      if (won[index]) return drawCard(ctx, missions[won[index]], x, y, size);
      paint(
        ctx,
        rounded({ x, y, width: size, height: size * TALL }, 6),
        "#ffffff50",
        2,
        SEAT_COLOURS[table.seats[seat].colour].fill,
      );
      ctx.globalAlpha = 0.55;
      stamp(ctx, "star", x, y, size * 0.7);
      ctx.globalAlpha = 1;
    });
    for (const other of Object.keys(game.players)) {
      const away = {
        x: mat.width * (+other + 0.5) / Object.keys(game.players).length,
        y: -20,
        size: 24,
      };
      mat.spots.set(
        `seat ${other}`,
        +other === mat.view.seat ? spots[Math.max(0, won.length - 1)] : away,
      );
    }
  }

  /** The way to end a turn or, in a replay, the lumps that were being felt. @param {Area} area */
  function drawAside(area) {
    const { ctx, view: { game, table, mine, hands, mode } } = mat;
    const seen = Object.keys(game.row).map(Number).filter((slot) => offerCard(slot));
    mat.skipButton(
      area,
      mat.helped("light_matches") && seen.every((slot) => row.face(slot) && !matches(slot)),
    );
    const lumps = mode === "replay" && (hands?.[table.turn ?? 0] ?? mine)?.lumps || [];
    if (lumps.length) paint(ctx, rounded(area, 12), "#1d1730");
    arrange({ ...area, width: area.width - 6, height: area.height - 6 }, lumps.length, { gap: 0 })
      .forEach(({ x, y, size }, index) =>
        at(
          ctx,
          x,
          y,
          size / 100,
          () => paintLump(ctx, curve(lumps[index].outline, shell.catalogue.box)),
        )
      );
    if (mat.view.legal.length || lumps.length || table.turn === undefined) return;
    const sign =
      { action: "hand", grab: "hand", place: "down", challenge: "card" }[game.pending ?? "action"];
    seatMark(ctx, table.seats[table.turn].colour, area.x - 22, area.y, 30);
    stamp(ctx, sign, area.x + 18, area.y, 42);
  }

  /** @param {GameEvent} event @param {TouchView | undefined} before */
  function animate({ type, animal, habitat, card, animals }, before) {
    if (type === "reach") {
      mat.motion.play("rustle", 3600);
      voice("rustle");
    } else if (type === "grab") {
      mat.motion.tweens.delete("rustle");
      mat.motion.play("reveal", REVEAL);
      voice(animal, grabbed ? REVEAL * 0.3 : 100);
    } else if (type === "place") mat.fly(animal, "held", habitat);
    else if (type === "mission_missed") {
      mat.motion.play(`refuse ${shell.catalogue.missions[card].habitat}`, 700);
    } else if (type === "mission_won") {
      flyHome(shell.catalogue.missions[card].habitat, animals, 500);
    } else if (type === "bag_refilled") {
      shell.notice(t("event.bag_refilled"));
      for (const [from, herd] of Object.entries(before?.game.habitats ?? {})) {
        flyHome(from, [...new Set(herd)], 0);
      }
    }
  }

  /** @param {string} habitat @param {string[]} animals @param {number} delay */
  const flyHome = (habitat, animals, delay) =>
    animals.forEach((animal, index) => mat.fly(animal, habitat, "bag", delay + index * 110));

  return {
    show(view, events, jumped) {
      const before = mat.view ?? undefined;
      if (events.some((event) => event.type === "grab")) {
        grabbed = feeling.lumps[feeling.chosen]?.outline;
      }
      mat.show(view, jumped, shell.catalogue.habitats.map((habitat) => habitatName(view, habitat)));
      feeling.show();
      row.show(events, jumped);
      for (const event of events) animate(event, before);
      if (!view.legal.length) return;
      const { pending, held } = view.game, verbs = new Set(view.legal.map(([verb]) => verb));
      const step = pending === "action" && verbs.size === 1 ? view.legal[0][0] : pending;
      shell.prompt(t(`prompt.${step}`, { animal: held && t(`animal.${held}`) }));
      shell.tip(`tip.${pending}`);
    },
    destroy() {
      feeling.rubbing.destroy();
      mat.destroy();
    },
  };
}
