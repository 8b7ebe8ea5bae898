/** @type {import("../../kit/board.d.ts").Words} */
export default {
  "award.remembered": "好記性",
  "award.remembered.deed": "記住偷看過的卡，贏得 {n} 張",
  "award.missions": "任務小英雄",
  "award.missions.deed": "贏得 {n} 張任務卡",
  "award.peeks": "小偵探",
  "award.peeks.deed": "偷看任務卡 {n} 次",
  "award.flips": "勇敢探險家",
  "award.flips.deed": "翻開 {n} 張任務卡",

  "trained.remembered": "記住並贏得的卡",
  "trained.missions": "贏得的任務卡",

  "step.peek": "偷看",
  "step.flip": "翻開",
  "step.won": "成功！",

  "why.win_card": "贏得任務卡「{card}」。",
  "why.remember_card": "贏得偷看過的任務卡「{card}」。",
  "why.give_less": "讓{rival}比較難湊齊「{card}」。",
  "why.keep_secret": "「{card}」還沒湊齊，先不要翻開給大家看。",
  "why.prepare_card": "這樣走，離「{card}」比較近。",
  "why.peek_card": "偷看一張新的任務卡，就知道它要什麼。",
  "why.try_card": "翻開一張卡，說不定剛好符合。",
  "why.better_position": "之後的回合會比較有機會。",
};
