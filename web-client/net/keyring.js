/** @deprecated Import these from `saved-matches.js`. */
export { keepToken, kept } from "./saved-matches.js";
