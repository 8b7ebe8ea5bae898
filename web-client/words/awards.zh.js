/** @type {import("../kit/board.d.ts").Words} */
export default {
  "award.most": "{deed}，全場最多！",
  "award.plain": "{deed}！",
  "award.took_part": "好夥伴",
  "award.took_part.deed": "和大家同桌",
};
