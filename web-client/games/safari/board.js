/** Safari's board: what is drawn where, and what each event sets moving. */

/** @import { Board, GameEvent, Shell } from "../../kit/board.d.ts" */
/** @import { SafariCatalogue } from "../../types/safari.d.ts" */
/** @import { SafariMat, SafariView } from "./types.d.ts" */
import { t } from "../../kit/i18n.js";
import { sound } from "../../kit/sound.js";
import { FLIGHT, Mat } from "../zoo/mat.js";
import { herd } from "../zoo/phrases.js";
import { Row } from "../zoo/row.js";
import { voice } from "../zoo/voices.js";
import { Choice } from "./choice.js";
import { drawOwnCar, drawPanel } from "./dashboard.js";
import { layOut } from "./layout.js";
import { drawCars, drawGround, drawRoutes, drawTiles, STRIDE, tileName } from "./ring.js";
import { drawSupplies } from "./supplies.js";

/** @param {HTMLElement} root @param {Shell<SafariCatalogue>} shell @returns {Board<SafariView>} */
export function mount(root, shell) {
  /** @type {SafariMat} */
  const mat = new Mat(root, shell, draw);
  const row = new Row(mat);
  const choice = new Choice(mat, row);
  /** @type {Map<number, number>} */
  const trips = new Map();
  let warned = false;

  function draw() {
    const layout = layOut(
      mat.width,
      mat.height,
      mat.upright,
      Object.keys(mat.view.game.tiles).length,
    );
    drawGround(mat, layout);
    // Tab visits things in the order drawn, so the step's main choice comes first.
    const pointing = choice.slot !== undefined, passing = mat.legal("skip").length > 0;
    const dashboard = () => {
      drawPanel(mat, layout.panel, choice);
      drawOwnCar(mat, layout.car, choice);
    };
    if (!passing) dashboard();
    drawTiles(mat, layout, (tile) => choice.tile(tile), choice.lit());
    row.draw(
      layout.cards,
      (slot) => choice.card(slot),
      (slot) => !pointing && choice.matches(slot).length > 0,
      9,
    );
    if (passing) dashboard();
    drawSupplies(mat, layout.supplies);
    drawCars(mat, layout, trips);
    drawRoutes(mat, layout);
    mat.spots.set("prize", { ...layout.lawn, size: 20 });
    row.drawCloseUp({ ...layout.lawn, size: Math.min(130, layout.lawn.width / 2 + 16) });
  }

  /** @param {GameEvent[]} events */
  function animate(events) {
    let wait = 0;
    for (const event of events) {
      const { type, seat, tile, animal } = event, car = `seat ${seat}`, place = `tile ${tile}`;
      if (animal && type !== "refill") voice(animal);
      if (type === "park") {
        mat.motion.play(`park ${seat}`, 400);
        sound("place");
      } else if (type === "roll") {
        mat.motion.play("roll", 520);
        sound("dice");
      } else if (type === "drive") {
        wait = event.pips * STRIDE;
        trips.set(seat, event.pips);
        mat.motion.play(`drive ${seat}`, wait);
        mat.motion.play(`bounce ${tile}`, 260, { delay: wait });
        for (let step = 0; step < event.pips; step++) voice("engine", step * STRIDE);
      } else if (type === "token") {
        mat.fly("token", "token", car, wait);
        mat.reward(1, car, wait + FLIGHT);
        voice("token", wait + FLIGHT);
      } else if (type === "draw" || type === "refill") {
        mat.motion.play("bag", 450, { delay: wait });
        mat.fly(animal, "bag", type === "draw" ? car : place, wait);
        wait += 110;
      } else if (type === "pick") mat.fly(animal, place, car);
      else if (type === "drop") mat.fly(animal, car, place);
      else if (type === "swap") {
        mat.fly(event.gave, car, `seat ${event.other}`);
        mat.fly(event.took, `seat ${event.other}`, car, 150);
      } else if (type === "mission_missed") mat.motion.play(`refuse ${tile}`, 700);
      else if (type === "mission_won") {
        event.animals.forEach((/** @type {string} */ kept, /** @type {number} */ n) =>
          mat.fly(kept, place, "prize", n * 90)
        );
      }
    }
  }

  /** @param {SafariView} view */
  function describe(view) {
    const { game, table } = view;
    const cars = Object.entries(game.players).map(([seat, { car, friend, tile }]) =>
      t(tile === undefined ? "state.unparked" : "state.car", {
        name: table.seats[seat].name,
        n: (tile ?? 0) + 1,
        animals: herd(car),
        friend: t(`animal.${friend}`),
      })
    );
    return [...cars, ...Object.keys(game.tiles).map((tile) => tileName(view, +tile))];
  }

  return {
    show(view, events, jumped) {
      if (jumped || String(view.legal) !== String(mat.view?.legal)) choice.first = null;
      mat.show(view, jumped, describe(view));
      row.show(events, jumped);
      animate(events);
      choice.prompt();
      const step = view.legal.length ? view.game.pending : undefined;
      if (step && step !== "peek") shell.tip(`tip.${step}`);
      if (view.advice?.bag_low && !warned) shell.notice(t("notice.bag_low"));
      warned ||= Boolean(view.advice?.bag_low);
    },
    destroy: () => mat.destroy(),
  };
}
