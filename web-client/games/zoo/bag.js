import { cord, line, solid } from "./figure.js";

const CLOTH = "#62548a";

export const BAG = [
  solid(CLOTH, "M-13-22Q-31-38-24-45Q-15-49-9-42Q0-51 9-42Q15-49 24-45Q31-38 13-22Z"),
  solid(CLOTH, "M-14-24C-44-8-53 44-22 45Q0 48 22 45C53 44 44-8 14-24Z"),
  line("#9385bd", "M-10-15Q-17-9-20-1M9-15Q15-10 17-3M-32 14Q-35 24-32 32", 3),
  cord("#ffc933", "M-16-23Q0-18 16-23M13-22Q26-20 27-9", 3),
];
