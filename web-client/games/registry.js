/** @import { Avatars, Cover, Game, RulesPage } from "../kit/board.d.ts" */
/** @import { GameInfo } from "../types/protocol.d.ts" */

/** @typedef {{ info: GameInfo, title: string, cover: Cover, game: Game, catalogue: unknown }} Bundle */

/** The folders that hold a game, in the home page's order. */
export const GAMES = ["takenoko", "safari", "touch"];

/** The folders whose `avatars.js` lends faces to players. */
const FACES = ["takenoko", "zoo"];

/** @param {string} path */
const load = async (path) => (await import(`./${path}.js`)).default;

/** @type {(id: string) => Promise<Cover>} */
export const loadCover = (id) => load(`${id}/cover`);

/** @type {(id: string) => Promise<Game>} */
export const loadGame = (id) => load(`${id}/game`);

/** @type {(id: string) => Promise<RulesPage>} */
export const loadRules = (id) => load(`${id}/rules`);

/** @type {() => Promise<Avatars>} */
export const loadAvatars = async () =>
  Object.assign({}, ...await Promise.all(FACES.map((id) => load(`${id}/avatars`))));
