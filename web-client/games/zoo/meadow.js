import { palette } from "../../kit/palette.js";

const DAY = {
  grass: "#84c163",
  lawn: "#a3d47c",
  road: "#f5e1b0",
  verge: "#d3ad68",
  sky: "#cdebf6",
  cloud: "#ffffff",
};
const NIGHT = {
  grass: "#2c4737",
  lawn: "#38573f",
  road: "#75654c",
  verge: "#a08d6b",
  sky: "#252b48",
  cloud: "#394163",
};

/** The colours of the outdoors. Pieces look the same in both themes, and only the ground goes dark. */
export const meadow = () => palette.dark ? NIGHT : DAY;
