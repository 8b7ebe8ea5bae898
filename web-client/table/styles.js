/** The style sheets of a table, for each screen that shows one. */

import { stylesheet } from "../kit/dom.js";

/** @returns {Promise<unknown>} */
export function loadTableStyles() {
  return Promise.all([
    stylesheet(new URL("../style/strip.css", import.meta.url)),
    stylesheet(new URL("../style/table.css", import.meta.url)),
    stylesheet(new URL("../style/log.css", import.meta.url)),
    stylesheet(new URL("../style/curtain.css", import.meta.url)),
  ]);
}
