/** The board of Touch the Animals: what is drawn where, and what each event sets moving. */

/** @import { Action, Board, Shell } from "../../kit/board.d.ts" */
/** @import { Habitat, TouchCatalogue } from "../../types/touch.d.ts" */
/** @import { Area } from "../zoo/types.d.ts" */
/** @import { TouchEvent, TouchMat, TouchView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { at, paint, seatMark } from "../../kit/paint.js";
import { SEAT_COLOURS } from "../../kit/palette.js";
import { arrange, TALL } from "../zoo/geometry.js";
import { Mat } from "../zoo/mat.js";
import { bagName } from "../zoo/phrases.js";
import { drawCard, rounded } from "../zoo/pieces.js";
import { Row } from "../zoo/row.js";
import { sprite } from "../zoo/sprites.js";
import { voice } from "../zoo/voices.js";
import { drawBackdrop } from "./backdrop.js";
import { Feeling } from "./feeling.js";
import { drawHabitats, gestures, habitatName, match } from "./habitats.js";
import { layOut } from "./layout.js";
import { curve } from "./outline.js";
import { paintLump } from "./rubbing.js";
import { drawBag, drawReveal, REVEAL } from "./bag.js";

/** @param {HTMLElement} root @param {Shell<TouchCatalogue>} shell @returns {Board<TouchView>} */
export function mount(root, shell) {
  /** @type {TouchMat} */
  const mat = new Mat(root, shell, {
    draw,
    gestures: () =>
      feeling.lumps.length ? [] : [...gestures(mat.view), ...mat.view.game.bag ? ["wriggle"] : []],
    showHint(action) {
      if (action[0] === "grab") feeling.showHint(+action[1]);
      return describeMove(action);
    },
  });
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
    mat.guide.hidden = false;
    drawBackdrop(mat, layout.habitats.y - layout.habitats.height / 2);
    if (feeling.lumps.length) {
      row.draw(layout.reminder.cards, offerCard, matches, 5);
      drawHabitats(mat, row, layout.reminder.habitats);
      ctx.globalAlpha = mat.motion.progress("dive");
      return feeling.draw(layout.inside);
    }
    delete mat.stage.element.dataset.lump;
    drawBag(mat, layout.bag);
    drawHabitats(mat, row, layout.habitats);
    row.draw(layout.cards, offerCard, matches, 13);
    drawPrizes(layout.prizes);
    drawCorner(layout.corner);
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
      sprite(ctx, "star", x, y, size * 0.7);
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
  function drawCorner(area) {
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
    sprite(ctx, sign, area.x + 18, area.y, 42);
  }

  /** @param {TouchEvent} event @param {TouchView | undefined} before */
  function animate(event, before) {
    switch (event.type) {
      case "reach":
        mat.motion.play("rustle", 3600);
        return voice("rustle");
      case "grab":
        mat.motion.tweens.delete("rustle");
        mat.motion.play("reveal", REVEAL);
        return voice(event.animal, grabbed ? REVEAL * 0.3 : 100);
      case "place":
        return mat.fly(event.animal, "held", event.habitat);
      case "mission_missed":
        return mat.motion.play(`refuse ${habitatOf(event)}`, 700);
      case "mission_won":
        return flyHome(habitatOf(event), event.animals, 500);
      case "bag_refilled":
        shell.notice(t("event.bag_refilled"));
        for (const [from, herd] of Object.entries(before?.game.habitats ?? {})) {
          flyHome(from, [...new Set(herd)], 0);
        }
    }
  }

  /** @param {{ card: string }} event */
  const habitatOf = ({ card }) => shell.catalogue.missions[card].habitat;

  /** @param {Action} action A whole move, in words. */
  function describeMove([verb, what]) {
    if (verb === "reach") return `${t("do.reach")} ${bagName(mat.view.game.bag)}`;
    if (verb === "grab") return t("do.grab", { n: +what + 1 });
    if (verb === "skip") return t("skip.challenge");
    if (verb !== "place") return t(`do.${verb}`, { card: row.label(+what) });
    return t("do.place", { habitat: habitatName(mat.view, /** @type {Habitat} */ (what)) });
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
      feeling.show(view);
      mat.show(view, jumped, shell.catalogue.habitats.map((habitat) => habitatName(view, habitat)));
      row.show(events, jumped);
      for (const event of events) animate(event, before);
      if (!view.legal.length) return;
      const { pending, held } = view.game, verbs = new Set(view.legal.map(([verb]) => verb));
      const step = pending === "action" && verbs.size === 1 ? view.legal[0][0] : pending;
      shell.prompt(t(`prompt.${step}`, { animal: held && t(`animal.${held}`) }));
      shell.tip(`tip.${view.mine?.peek ? "peek" : pending}`);
    },
    locate: (events) => mat.locate(events.flatMap((event) => spotsOf(event, shell.catalogue))),
    destroy() {
      feeling.rubbing.destroy();
      mat.destroy();
    },
  };
}

/**
 * Where an event happened, as names of `Mat.spots`.
 * @param {TouchEvent} event @param {TouchCatalogue} catalogue
 */
export function spotsOf(event, { missions }) {
  switch (event.type) {
    case "reach":
    case "grab":
    case "bag_refilled":
      return ["bag"];
    case "place":
      return [event.habitat];
    case "mission_won":
    case "mission_missed":
      return [`slot ${event.slot}`, missions[event.card].habitat];
  }
  return "slot" in event ? [`slot ${event.slot}`] : [];
}
