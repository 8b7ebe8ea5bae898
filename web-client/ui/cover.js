/** @import { Cover } from "../kit/board.d.ts" */
import { h, picture } from "../kit/dom.js";

/** @type {(cover: Cover, width?: number, height?: number) => HTMLElement} */
export const coverArt = (cover, width = 440, height = 200) =>
  h("div", "cover", picture(width, height, cover.draw));
