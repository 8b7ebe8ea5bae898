import zoo from "../zoo/coach.zh.js";

/** @type {import("../../kit/board.d.ts").Words} */
export default {
  ...zoo,
  "award.felt": "神奇小手",
  "award.felt.deed": "摸出 {n} 隻任務卡需要的動物",
  "award.homes": "動物小幫手",
  "award.homes.deed": "幫 {n} 隻動物找到地方",

  "trained.felt": "摸出任務需要的動物",

  "step.reach": "摸布袋",
  "step.grab": "抓出來",
  "step.claim": "挑戰",
  "step.place.food": "放到食物",
  "step.place.water": "放到水源",
  "step.place.nest": "放到巢穴",

  "why.reach_bag": "把手伸進布袋，摸一隻動物。",
};
