/** What lies in front of each player: on the stage, under their name, and at length in a dialog. */

/** @import { Box, Catalogue, Ctx, Scene, PlayerBoard, View } from "./terms.d.ts" */
import { h, picture } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { at, box, seatMark, text } from "../../kit/paint.js";
import { palette, SEAT_COLOURS } from "../../kit/palette.js";
import { morsel } from "./art/bamboo.js";
import { line, shape } from "./art/brush.js";
import { CARD, cardBack, cardFace, COLOURS, DECKS, emperorCard } from "./art/cards.js";
import { channel, chip, tick } from "./art/tokens.js";
import { anchor } from "./buttons.js";
import { CHIPS } from "./corners.js";
import { drawProgress } from "./hand.js";
import { gridCell } from "./layout.js";
import { describeCard, describeSeat } from "./wording.js";

/** @typedef {(ctx: Ctx) => void} Sprite */

/** @type {(view: View, seat: number) => string[] | undefined} */
const openHand = (view, seat) =>
  (view.hands?.[seat] ?? (seat === view.seat ? view.mine : null))?.hand;

/** @type {(board: PlayerBoard) => { draw: Sprite, count: number, name: string }[]} */
const stock = ({ eaten, channels, chips }) => [
  ...COLOURS.map((colour) => ({
    draw: /** @type {Sprite} */ ((ctx) => morsel(ctx, colour)),
    count: eaten[colour],
    name: t(`hue.${colour}.name`),
  })),
  ...[
    { draw: channel, count: channels, name: t("action.take_channel") },
    ...CHIPS.map((kind) => ({
      draw: /** @type {Sprite} */ ((ctx) => chip(ctx, kind)),
      count: chips[kind],
      name: t(`chip.${kind}`),
    })),
  ].filter(({ count }) => count),
];

/** @typedef {{ draw: Sprite, name: string }} Shown */

/** @type {(ids: string[], catalogue: Catalogue) => Shown[]} */
const faces = (ids, { cards }) =>
  ids.map((id) => ({ draw: (ctx) => cardFace(ctx, cards[id]), name: describeCard(cards[id]) }));

/** @type {(view: View, seat: number, catalogue: Catalogue) => Shown[]} */
const held = (view, seat, catalogue) => {
  const open = openHand(view, seat), { hand } = view.game.players[seat];
  if (open) {
    return faces(open, catalogue).map((card, index) => {
      const found = view.pastAdvice?.[seat]?.cards[index];
      const progress = open.indexOf(open[index]) < index && found?.as_copy || found;
      if (!progress) return card;
      return {
        draw: (ctx) => (card.draw(ctx), drawProgress(ctx, progress)),
        name: `${card.name} ${progress.have}/${progress.need}`,
      };
    });
  }
  return DECKS.flatMap((deck) =>
    Array(hand[deck]).fill({
      draw: /** @type {Sprite} */ ((ctx) => cardBack(ctx, deck)),
      name: t(`deck.${deck}`),
    })
  );
};

/** @type {(view: View, seat: number, catalogue: Catalogue) => Shown[]} */
const claimed = ({ game }, seat, catalogue) => {
  const cards = faces(game.players[seat].done, catalogue), points = catalogue.emperor_points;
  if (game.emperor !== seat) return cards;
  return [...cards, { draw: (ctx) => emperorCard(ctx, points), name: t("card.emperor") }];
};

/** @type {(scene: Scene, area: Box) => void} */
export const drawPlayers = (scene, area) => {
  const count = Object.keys(scene.view.game.players).length;
  for (let seat = 0; seat < count; seat++) drawPlayer(scene, seat, gridCell(area, count, 1, seat));
};

/** @type {(scene: Scene, seat: number, area: Box) => void} */
const drawPlayer = (scene, seat, { x, y, width, height }) => {
  const { ctx, view, stage, shell } = scene;
  const { name, colour } = view.table.seats[seat], board = view.game.players[seat];
  const active = view.table.turn === seat, outline = box(x, y, width, height, 10);
  stage.target({
    id: `seat:${seat}`,
    label: describeSeat(view, seat),
    x: x + width / 2,
    y: y + height / 2,
    width,
    height,
    tap: () => shell.sheet(name, seatSheet(view, seat, shell.catalogue)),
  });
  anchor(scene, `seat:${seat}`, x + width / 2, y + height / 2);
  shape(ctx, outline, palette.card, 0);
  line(ctx, outline, active ? SEAT_COLOURS[colour].fill : palette.line, active ? 2.5 : 1.2);

  const tall = height >= 84, all = stock(board);
  const items = tall || all.length < 5 ? all : all.filter(({ count }) => count);
  const column = tall ? width - 12 : Math.max(124, width * 0.45);
  const top = tall ? y + 14 : y + height / 2 - 10, right = x + column + 4;
  seatMark(ctx, colour, x + 14, top, 15);
  text(ctx, shorten(ctx, name, column - 68), x + 25, top + 1, { size: 13, align: "left" });
  at(ctx, right - 35, top, 0.6, () => tick(ctx));
  const race = `${board.done.length}/${view.game.goal}`;
  text(ctx, race, right - 26, top + 1, { size: 13, align: "left", width: 26 });
  const step = Math.min(36, (column - 2) / items.length);
  items.forEach(({ draw, count }, index) => {
    const left = x + 14 + index * step, ink = count ? palette.ink : palette.soft;
    at(ctx, left, top + 20, 0.66, () => draw(ctx));
    const style = { size: 12, colour: ink, halo: palette.card };
    text(ctx, count, left + Math.min(14, step * 0.45), top + 23, style);
  });

  const room = tall
    ? { x: x + 7, y: y + 46, width: width - 14, height: height - 51 }
    : { x: right + 6, y: y + 3, width: width - column - 15, height: height - 6 };
  drawCards(scene, seat, room);
};

/**
 * A player's hand and claimed cards or, with room for only one, whichever tells more.
 * @type {(scene: Scene, seat: number, room: Box) => void}
 */
const drawCards = ({ ctx, view, shell: { catalogue }, layout }, seat, room) => {
  const hand = held(view, seat, catalogue).map(({ draw }) => draw);
  const done = claimed(view, seat, catalogue).map(({ draw }) => ticked(draw));
  while (done.length < view.game.goal) done.push(emptySlot);
  const handIsOld = view.table.status === "finished" || layout.hand && seat === view.seat;
  if (handIsOld || room.height < 86) {
    return handIsOld ? spread(ctx, done, room) : spread(ctx, hand, room, Math.max(4, hand.length));
  }
  const upper = Math.min(room.height * 0.55, 76);
  spread(ctx, hand, { ...room, height: upper }, catalogue.hand_limit);
  spread(ctx, done, { ...room, y: room.y + upper + 4, height: room.height - upper - 4 });
};

/**
 * Cards in as many rows as shows them largest, overlapping a little if they must.
 * @type {(ctx: Ctx, cards: Sprite[], area: Box, places?: number) => void}
 */
const spread = (ctx, cards, { x, y, width, height }, places = cards.length) => {
  const [{ size, rows, columns }] = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(places / rows);
    const across = width / (CARD.width * (0.8 * columns + 0.2));
    return { rows, columns, size: Math.min(height / rows / (CARD.height + 5), across, 0.9) };
  }).sort((one, other) => other.size - one.size);
  const wide = CARD.width * size, high = (CARD.height + 5) * size;
  const step = Math.min(wide + 3, (width - wide) / Math.max(1, columns - 1));
  const top = y + Math.min(14, (height - rows * high) / 2) + high / 2;
  const dealt = cards.map((draw, index) => ({ draw, index }));
  // Empty slots go underneath.
  dealt.sort((one, other) => Number(other.draw === emptySlot) - Number(one.draw === emptySlot));
  for (const { draw, index } of dealt) {
    const row = Math.floor(index / columns);
    at(ctx, x + wide / 2 + index % columns * step, top + row * high, size, () => draw(ctx));
  }
};

/** @type {(card: Sprite) => Sprite} A claimed card, so that it is not taken for one in hand. */
const ticked = (card) => (ctx) => {
  card(ctx);
  shape(ctx, box(-30, -42, 60, 84, 7), "#2e8b4a40", 0);
  at(ctx, -14, 27, 1.4, () => tick(ctx));
};

/** A card that is still to be claimed. @type {Sprite} */
const emptySlot = (ctx) => shape(ctx, box(-22, -36, 44, 72, 8), `${palette.line}66`, 0);

/** @type {(ctx: Ctx, name: string, width: number) => string} */
const shorten = (ctx, name, width) => {
  text(ctx, "", 0, 0, { size: 13 });
  const letters = [...name];
  while (letters.length > 1 && ctx.measureText(letters.join("")).width > width) letters.pop();
  return letters.join("") === name ? name : `${letters.slice(0, -1).join("")}…`;
};

/** @type {(view: View, seat: number) => Node} */
export const seatLine = (view, seat) => {
  const { done, eaten } = view.game.players[seat];
  const meals = COLOURS.filter((colour) => eaten[colour]).map((colour) =>
    h(
      "span",
      null,
      picture(9, 16, (ctx) => at(ctx, 4.5, 8, 0.5, () => morsel(ctx, colour), -0.4)),
      eaten[colour],
    )
  );
  const label = { class: "garden-line", role: "img", "aria-label": describeSeat(view, seat) };
  return h("span", label, h("b", null, `${done.length}/${view.game.goal}`), meals);
};

/** @type {(card: Shown) => HTMLElement} */
export const cardFigure = ({ draw, name }) =>
  h(
    "figure",
    null,
    picture(78, 110, (ctx) => at(ctx, 39, 54, 1.22, () => draw(ctx))),
    h("figcaption", null, name),
  );

/** @type {(view: View, seat: number, catalogue: Catalogue) => Node} */
export const seatSheet = (view, seat, catalogue) => {
  /** @type {(title: string, cards: Shown[], small?: boolean) => Node[]} */
  const section = (title, cards, small) =>
    cards.length
      ? [
        h("h3", null, title),
        h("div", `garden-cards${small ? " backs" : ""}`, cards.map(cardFigure)),
      ]
      : [];
  const board = view.game.players[seat];
  const items = stock(board).map(({ draw, count, name }) =>
    h(
      "li",
      null,
      picture(30, 30, (ctx) => at(ctx, 15, 15, 1.1, () => draw(ctx))),
      `${name} × ${count}`,
    )
  );
  return h(
    "div",
    "garden-sheet",
    h("h3", null, t("reserve.title")),
    h("ul", null, items),
    section(t("reserve.hand"), held(view, seat, catalogue), !openHand(view, seat)),
    section(
      t("reserve.claimed", { n: board.done.length, goal: view.game.goal }),
      claimed(view, seat, catalogue),
    ),
  );
};
