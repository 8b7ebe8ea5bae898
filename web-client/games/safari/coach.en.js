import zoo from "../zoo/coach.en.js";

/** @type {import("../../kit/board.d.ts").Words} */
export default {
  ...zoo,
  "award.friends": "Best friend",
  "award.friends.deed": "Gave a friend a ride {n} {n|time|times}",
  "award.tokens": "Flag finder",
  "award.tokens.deed": "Took {n} {n|token|tokens} at a flag",
  "award.drops": "Animal helper",
  "award.drops.deed": "Brought {n} {n|animal|animals} to a habitat",
  "award.rides": "Kind driver",
  "award.rides.deed": "Took {n} {n|animal|animals} on board",
  "award.tiles": "Great traveller",
  "award.tiles.deed": "Drove {n} {n|step|steps}",

  "trained.peeks": "Peeks through the binoculars",

  "step.park": "Park",
  "step.roll": "Roll",
  "step.draw": "Bag",
  "step.drive": "Drive {n}",
  "step.pick": "Pick up",
  "step.drop": "Let out",
  "step.swap": "Swap",
  "step.point": "Try",

  "why.end_ahead": "It ends the game, and wins!",
  "why.end_later": "It lets the game go on, with time to catch up.",
  "why.take_token": "It stops at a flag, for a point.",
  "why.collect_friend": "With {kind} on board, friends are worth {points} more.",
  "why.roll_dice": "It rolls the dice, and drives on.",
  "why.draw_animal": "It takes an animal from the bag, for more to choose from.",
};
