import zoo from "../zoo/coach.zh.js";

/** @type {import("../../kit/board.d.ts").Words} */
export default {
  ...zoo,
  "award.friends": "最佳好朋友",
  "award.friends.deed": "載好友上車 {n} 次",
  "award.tokens": "旗子達人",
  "award.tokens.deed": "在起點拿到 {n} 個指示物",
  "award.drops": "動物小幫手",
  "award.drops.deed": "送 {n} 隻動物到棲地",
  "award.rides": "愛心司機",
  "award.rides.deed": "載了 {n} 隻動物上車",
  "award.tiles": "小小旅行家",
  "award.tiles.deed": "一共開了 {n} 格",

  "trained.peeks": "用望遠鏡偷看的次數",

  "step.park": "停車",
  "step.roll": "擲骰子",
  "step.draw": "抽動物",
  "step.drive": "前進 {n} 格",
  "step.pick": "上車",
  "step.drop": "下車",
  "step.swap": "交換",
  "step.point": "挑戰",

  "why.end_ahead": "結束遊戲，贏得勝利！",
  "why.end_later": "讓遊戲繼續，還有機會追上。",
  "why.take_token": "停在起點，得到 1 分。",
  "why.collect_friend": "車上有{kind}，好友分數多 {points} 分。",
  "why.roll_dice": "擲骰子，繼續往前開。",
  "why.draw_animal": "從布袋抽一隻動物，選擇就更多。",
};
