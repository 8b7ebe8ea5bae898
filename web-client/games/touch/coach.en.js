import zoo from "../zoo/coach.en.js";

/** @type {import("../../kit/board.d.ts").Words} */
export default {
  ...zoo,
  "award.felt": "Clever fingers",
  "award.felt.deed": "Pulled out {n} {n|animal|animals} that a card needed",
  "award.homes": "Animal helper",
  "award.homes.deed": "Found a place for {n} {n|animal|animals}",

  "trained.felt": "Needed animals pulled from the bag",

  "step.reach": "Reach in",
  "step.grab": "Grab",
  "step.claim": "Try",
  "step.place.food": "To the food",
  "step.place.water": "To the water",
  "step.place.nest": "To the nest",

  "why.reach_bag": "It reaches into the bag for an animal.",
};
