import assert from "node:assert/strict";

// The modules that draw are imported along the way, and ask for these as they load.
Object.assign(globalThis, {
  window: globalThis,
  history: {},
  Path2D: class {},
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  document: { documentElement: { dataset: {} }, addEventListener() {} },
});
Object.defineProperty(navigator, "languages", { value: ["en"] });
Object.defineProperty(globalThis, "localStorage", { value: { getItem: () => null } });

const { loadWords } = await import("../../kit/i18n.js");
const { Choice, progressOf } = await import("./choice.js");
const { promptFor } = await import("./guidance.js");
const { describeMarks, describeProgress } = await import("./notes.js");
const { address, placeName } = await import("./places.js");
const { narrate } = await import("./wording.js");
await loadWords("takenoko");

/** Seat 0 of three is to move. */
const viewOf = (game = {}, rest = {}) => ({
  seat: 0,
  table: { turn: 0 },
  game: { players: { 0: {}, 1: {}, 2: {} }, allowance: 2, used: [], ...game },
  legal: [["draw_plots"]],
  events: [],
  ...rest,
});
const prompt = (view, choice = new Choice()) => promptFor({ view, choice });
const STALKS = { deck: "gardener", colour: "green" };

Deno.test("every cell has an address of its own, which leads to it", () => {
  const ways = {
    right: [1, 0],
    left: [-1, 0],
    "up-right": [1, -1],
    "up-left": [0, -1],
    "down-right": [0, 1],
    "down-left": [-1, 1],
  };
  for (let q = -5; q <= 5; q++) {
    for (let r = -5; r <= 5; r++) {
      const reached = [0, 0];
      for (const [, n, way] of address([q, r]).matchAll(/(\d+) steps? ([a-z-]+)/g)) {
        for (const axis of [0, 1]) reached[axis] += n * ways[way][axis];
      }
      assert.deepEqual(reached, [q, r]);
    }
  }
  assert.equal(
    placeName([[0, 1], [1, 0]]),
    "the upper right edge of the plot 1 step down-right of the pond",
  );
});

Deno.test("the log says where", () => {
  const line = (event) => narrate({ seat: 0, ...event }, ["Mei"], {});
  assert.equal(
    line({ type: "gardener_moved", from: [0, 0], to: [3, -1] }),
    "Mei moved the gardener to the plot 2 steps right and 1 step up-right of the pond.",
  );
  assert.equal(
    line({ type: "panda_moved", from: [1, 0], to: [0, 0] }),
    "Mei moved the panda to the pond.",
  );
  assert.match(
    line({ type: "rained", grew: [[-1, 0, 2]] }),
    /rain on the plot 1 step left of the pond/,
  );
  assert.match(
    line({ type: "chip_placed", kind: "enclosure", at: [0, -2] }),
    /2 steps up-left of the pond/,
  );
});

Deno.test("a pattern's note counts both the missing plots and the dry ones", () => {
  const progress = { to_lay: 1, missing: [[3, 0, "pink"]], dry: [[2, 0], [2, -1]], good: [[1, 0]] };
  const note = describeProgress(viewOf(), { deck: "plot" }, progress);
  assert.match(note, /^It needs 1 more plot, and 2 need water\./);
  assert.match(describeMarks(progress), /To lay: 3 steps right of the pond\./);
});

Deno.test("stalks to eat down and to grow are told apart, each with its place", () => {
  const stalks = [["trim"], ["grow"], ["grow"]].map((steps, n) => ({ at: [n + 1, 0], steps }));
  const note = describeProgress(viewOf(), STALKS, { stalks });
  assert.match(note, /eat 1 stalk down\. 2 stalks must grow\./);
  assert.equal(
    describeMarks({ stalks }),
    "To grow: 2 steps right of the pond; 3 steps right of the pond. To eat down: 1 step right of the pond.",
  );
});

Deno.test("with no chip to be had, the note points to the pile", () => {
  const note = describeProgress(viewOf(), STALKS, { to_lay: 1, in_pile: 1 });
  assert.match(note, /1 more green plot\. 1 that suits it is still in the pile/);
  assert.doesNotMatch(note, /chip/);
});

Deno.test("the second of two like cards is not ready with bamboo for one", () => {
  const met = { card: "panda-pink", met: true };
  const cards = [met, { ...met, as_copy: { hungry: { pink: 2 } } }];
  const view = viewOf({}, { table: { turn: 1 }, advice: { cards } });
  const note = (id) => describeProgress(view, { deck: "panda" }, progressOf(view, id));
  assert.match(note("card:panda-pink:0"), /^Complete/);
  assert.match(note("card:panda-pink:1"), /paid for first\. Still to eat: 2 pink/);
});

Deno.test("a met card says truly when it can be claimed", () => {
  const note = (game, turn) =>
    describeProgress(viewOf(game, { table: { turn } }), {}, { met: true });
  assert.match(note({ pending: "rain" }, 0), /after this choice/);
  assert.match(note({}, 1), /in your next turn/);
  assert.match(note({ emperor: 1, turns_left: 2 }, 2), /in your next turn/);
  assert.match(note({ emperor: 0, turns_left: 1 }, 2), /no turn left/);
});

Deno.test("weather that comes to nothing is explained", () => {
  assert.match(prompt(viewOf({ weather: "clouds", pending: "weather" })), /no chips are left/);
  assert.doesNotMatch(prompt(viewOf({ weather: "any", pending: "weather" })), /chips/);
  const rolled = { type: "weather_rolled", face: "rain" };
  const rain = (...events) => prompt(viewOf({ weather: "rain" }, { events }));
  assert.match(rain({ type: "rained" }, rolled), /no bamboo can grow/);
  assert.doesNotMatch(rain(rolled, { type: "rained" }), /no bamboo/);
  assert.doesNotMatch(rain(rolled, { type: "weather_declined" }), /no bamboo/);
  const storm = (...previews) =>
    prompt(viewOf({ pending: "storm" }, { advised: true, advice: { previews } }));
  assert.match(storm({ wasted: "pond" }, {}), /nothing to eat/);
  assert.doesNotMatch(storm({ wasted: "pond" }, { eats: "pink" }), /nothing to eat/);
});

Deno.test("a hint's sentence lasts until another move is picked", () => {
  const hint = { action: ["panda", 1, 0], reason: "feed_panda" };
  const view = viewOf({}, { hint, legal: [hint.action, ["panda", 0, 1], ["gardener", 1, 0]] });
  for (const other of [{ tool: "gardener" }, { staged: ["panda", 0, 1] }]) {
    const choice = new Choice();
    choice.follow(hint.action);
    choice.pick({ card: "card:panda-pink:0", reading: true });
    assert.match(prompt(view, choice), /your card needs/);
    choice.pick(other);
    assert.match(prompt(view, choice), /^Tap a glowing tile/);
  }
});
