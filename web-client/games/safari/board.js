/** Safari's board: what is drawn where, and what each event sets moving. */

/** @import { Board, Shell } from "../../kit/board.d.ts" */
/** @import { SafariCatalogue } from "../../types/safari.d.ts" */
/** @import { SafariEvent, SafariMat, SafariView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { sound } from "../../kit/sound.js";
import { FLIGHT, Mat } from "../zoo/mat.js";
import { Row } from "../zoo/row.js";
import { voice } from "../zoo/voices.js";
import { drawOwnCar } from "./cargo.js";
import { drawCars, STRIDE } from "./cars.js";
import { Choice } from "./choice.js";
import { drawPanel } from "./dashboard.js";
import { layOut } from "./layout.js";
import { drawRoutes, drawStars, drawTiles, gestures } from "./park.js";
import { describeMove, describeTable } from "./phrases.js";
import { Scenery } from "./scenery.js";
import { drawSupplies } from "./supplies.js";

/** @param {HTMLElement} root @param {Shell<SafariCatalogue>} shell @returns {Board<SafariView>} */
export function mount(root, shell) {
  /** @type {SafariMat} */
  const mat = new Mat(root, shell, {
    draw,
    gestures: () => [...gestures(mat.view), "blink car"],
    showHint(action) {
      choice.clear();
      return describeMove(mat.view, action, (slot) => row.label(slot));
    },
  });
  const row = new Row(mat);
  const choice = new Choice(mat, row);
  const scenery = new Scenery();
  /** @type {Map<number, number>} */
  const trips = new Map();
  let warned = false;

  function draw() {
    const tiles = Object.keys(mat.view.game.tiles).length;
    const layout = layOut(mat.width, mat.height, mat.upright, tiles);
    scenery.draw(mat, layout);
    // Tab visits things in the order drawn, so the step's main choice comes first.
    const pointing = choice.slot !== undefined, passing = mat.legal("skip").length > 0;
    const dashboard = () => {
      drawPanel(mat, layout.panel, choice);
      drawOwnCar(mat, layout.car, choice);
    };
    if (!passing) dashboard();
    drawTiles(mat, layout, (tile) => choice.tile(tile));
    drawRoutes(mat, layout);
    drawCars(mat, layout, trips);
    row.draw(
      layout.cards,
      (slot) => choice.card(slot),
      (slot) => !pointing && choice.matches(slot).length > 0,
      layout.cards.width < 155 ? 5 : 9,
    );
    if (passing) dashboard();
    drawSupplies(mat, layout.supplies);
    drawStars(mat, layout, choice.lit());
    mat.spots.set("prize", { ...layout.lawn, size: 20 });
    row.drawCloseUp({ ...layout.lawn, size: Math.min(130, layout.lawn.width / 2 + 22) });
  }

  /** @param {SafariEvent[]} events */
  function animate(events) {
    let wait = 0;
    for (const event of events) {
      const car = "seat" in event ? `seat ${event.seat}` : "";
      const place = "tile" in event ? `tile ${event.tile}` : "";
      if ("animal" in event && event.type !== "refill") voice(event.animal);
      switch (event.type) {
        case "park":
          mat.motion.play(`park ${event.seat}`, 400);
          sound("place");
          break;
        case "roll":
          mat.motion.play("roll", 520);
          sound("dice");
          break;
        case "drive":
          wait = event.pips * STRIDE;
          trips.set(event.seat, event.pips);
          mat.motion.play(`drive ${event.seat}`, wait);
          mat.motion.play(`bounce ${event.tile}`, 260, { delay: wait });
          for (let step = 0; step < event.pips; step++) voice("engine", step * STRIDE);
          break;
        case "token":
          mat.fly("token", "token", car, wait);
          mat.reward(1, car, wait + FLIGHT);
          voice("token", wait + FLIGHT);
          break;
        case "draw":
        case "refill":
          mat.motion.play("bag", 450, { delay: wait });
          mat.fly(event.animal, "bag", place || car, wait);
          wait += 110;
          break;
        case "pick":
          mat.fly(event.animal, place, car);
          break;
        case "drop":
          mat.fly(event.animal, car, place);
          break;
        case "swap":
          mat.fly(event.gave, car, `seat ${event.other}`);
          mat.fly(event.took, `seat ${event.other}`, car, 150);
          break;
        case "mission_missed":
          mat.motion.play(`refuse ${event.tile}`, 700);
          break;
        case "mission_won":
          event.animals.forEach((kept, n) => mat.fly(kept, place, "prize", n * 90));
      }
    }
  }

  return {
    show(view, events, jumped) {
      if (jumped || String(view.legal) !== String(mat.view?.legal)) choice.clear();
      mat.show(view, jumped, describeTable(view));
      row.show(events, jumped);
      animate(events);
      choice.prompt();
      if (view.legal.length) shell.tip(`tip.${view.game.pending}`);
      if (view.advice?.bag_low && !warned) shell.notice(t("notice.bag_low"));
      warned ||= Boolean(view.advice?.bag_low);
    },
    locate: (events) => mat.locate(events.flatMap(spotsOf)),
    destroy() {
      scenery.destroy();
      mat.destroy();
    },
  };
}

/** @param {SafariEvent} event Where it happened, as names of `Mat.spots`. */
export function spotsOf(event) {
  if (event.type === "draw") return ["bag", `seat ${event.seat}`];
  if (event.type === "swap") return [`seat ${event.seat}`, `seat ${event.other}`];
  if (event.type === "roll") return [`seat ${event.seat}`];
  if (event.type === "ran_out") return [event.ending === "bag" ? "bag" : "token"];
  return [
    ..."tile" in event ? [`tile ${event.tile}`] : [],
    ..."slot" in event ? [`slot ${event.slot}`] : [],
  ];
}
