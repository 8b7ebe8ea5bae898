/** @type {import("../kit/board.d.ts").Words} */
export default {
  "award.most": "{deed}: more than anyone!",
  "award.plain": "{deed}!",
  "award.took_part": "Good company",
  "award.took_part.deed": "Had a seat at the table",
};
