/** What a card in hand still needs, in words. */

/** @import { Cell, GardenerCard, Card, Progress, Step, View } from "./terms.d.ts" */
import { t } from "../../kit/i18n.js";
import { addresses } from "./places.js";
import { describeSections, hue, sentences } from "./wording.js";

/** @type {(view: View, card: Card, progress: Progress) => string} */
export const describeProgress = (view, card, progress) => {
  if (progress.met) return describeWait(view);
  if (progress.lacks === "impossible") return t("needs.impossible");
  if (card.deck === "gardener") return describeStalks(view, card, progress);
  const { hungry, to_lay: n, dry = [], missing, missing_dry = [], unsupported } = progress;
  if (hungry) {
    const isCopy = !view.advice?.cards.includes(progress);
    return sentences(
      isCopy && t("needs.copy"),
      t("needs.sections", { sections: describeSections(hungry) }),
    );
  }
  const plots = !missing ? "pattern" : dry.length ? "plots_and_water" : "plots";
  return sentences(
    n ? t(`needs.${plots}`, { n, dry: dry.length }) : t("needs.water", { n: dry.length }),
    missing_dry.length && t("needs.water_later", { n: missing_dry.length }),
    unsupported && t("needs.support"),
    t("card.note.plot"),
  );
};

/** Why a card that is met cannot be claimed yet. @param {View} view */
function describeWait({ game, table, seat }) {
  if (table.turn === seat) return game.pending ? t("card.met.choice") : "";
  const seats = Object.keys(game.players).length;
  const turnsAway = ((seat ?? 0) - (table.turn ?? 0) + seats) % seats;
  const tooLate = game.emperor !== undefined && turnsAway >= (game.turns_left ?? 0);
  return t(tooLate ? "card.met.late" : "card.met");
}

/** @type {(view: View, card: GardenerCard, progress: Progress) => string} */
const describeStalks = (view, card, { to_lay, stalks = [], in_pile, chip }) => {
  const lists = stalks.map(({ steps }) => steps);
  /** @type {(step: Step, among?: Step[][]) => unknown} */
  const say = (step, among = lists) => {
    const n = among.filter((steps) => steps.includes(step)).length;
    return n && t(`needs.${step}`, { n });
  };
  const pile = t(view.game.pending === "plot" ? "needs.pile.drawn" : "needs.pile");
  return sentences(
    to_lay && t(chip ? "needs.plain_plot" : "needs.plot", { n: to_lay, hue: hue(card.colour) }),
    say("clear"),
    say("chip"),
    chip && t(`needs.chip.${chip}`),
    in_pile && t(to_lay ? "needs.in_pile" : "needs.or_printed", { n: in_pile, pile }),
    say("trim", lists.filter((steps) => steps.length === 1)),
    say("water"),
    say("grow"),
    lists.some((steps) => steps.length > 1 && steps.includes("trim")) && t("needs.overshoot"),
    t("card.note.gardener"),
  );
};

/**
 * The places that a card marks on the garden, by the next thing to do at each.
 * @param {Progress} progress
 * @returns {[Step | "lay" | "eat" | "good", Cell[]][]}
 */
export function marksOf({ missing = [], dry = [], stalks, food = [], good = [] }) {
  /** @type {Step[]} */
  const steps = ["clear", "chip", "water", "grow", "trim"];
  /** @param {Step} step */
  const cells = (step) =>
    stalks?.filter((stalk) => stalk.steps[0] === step).map((stalk) => stalk.at) ??
      (step === "water" ? dry : []);
  /** @type {ReturnType<typeof marksOf>} */
  const marks = steps.map((step) => [step, cells(step)]);
  marks.push(["lay", missing], ["eat", food], ["good", good]);
  return marks.filter(([, places]) => places.length);
}

/** The same marks, for a screen reader. @param {Progress} progress */
export const describeMarks = (progress) =>
  sentences(
    ...marksOf(progress).map(([mark, cells]) => t(`mark.${mark}`, { places: addresses(cells) })),
  );
