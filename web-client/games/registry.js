/** The games that this client can show: one bundle for each game and version of its rules. */

/** @import { Avatars, Cover, Game, RulesPage } from "../kit/board.d.ts" */
/** @import { Coach } from "../review/coach.d.ts" */
/** @import { GameInfo } from "../types/protocol.d.ts" */
import { addWords, language, loadWords } from "../kit/i18n.js";
import { catalogueOf, gameInfo } from "../net/api.js";
import { refusal } from "../net/refusal.js";

/**
 * @typedef {object} Bundle
 * @property {GameInfo} info
 * @property {number} rules The version of the game's rules.
 * @property {string} title
 * @property {Cover} cover
 * @property {Game} game
 * @property {unknown} catalogue
 */

/**
 * The folder that shows each version of a game, oldest first. Versions may share one.
 * @type {Record<string, string[]>}
 */
const FOLDERS = { takenoko: ["takenoko"], safari: ["safari"], touch: ["touch"] };

/** In the home page's order. */
export const GAMES = Object.keys(FOLDERS);

/** The folders whose `avatars.js` lends faces to players. */
const FACES = ["takenoko", "zoo"];

/** @type {(id: string, rules?: number) => { folder: string, rules: number }} */
const find = (id, rules = FOLDERS[id]?.length) => {
  if (!GAMES.includes(id)) throw refusal("no_such_game");
  const folder = FOLDERS[id][rules - 1];
  if (!folder) throw refusal("unknown_rules");
  return { folder, rules };
};

/** @type {(id: string, rules?: number) => Promise<Cover>} */
export const loadCover = async (id, rules) =>
  (await import(`./${find(id, rules).folder}/cover.js`)).default;

/**
 * All that a table needs, with the game's words. Without a version, the newest.
 * @type {(id: string, version?: number) => Promise<Bundle>}
 */
export const loadBundle = async (id, version) => {
  const { folder, rules } = find(id, version);
  const [info, cover, { default: game }, catalogue] = await Promise.all([
    gameInfo(id),
    loadCover(id, rules),
    import(`./${folder}/game.js`),
    catalogueOf(id, rules),
    loadWords(folder),
  ]);
  return { info, rules, cover, game, catalogue, title: cover.text[language].name };
};

/** @type {(id: string, version?: number) => ReturnType<RulesPage>} */
export const loadRules = async (id, version) => {
  const { folder, rules } = find(id, version);
  const [{ default: write }, catalogue] = await Promise.all([
    import(`./${folder}/rules.js`),
    catalogueOf(id, rules),
    loadWords(folder),
  ]);
  return write(catalogue);
};

/**
 * Games share keys, so its words are added only if it is still `wanted` when they come.
 * @type {(id: string, version?: number, wanted?: () => boolean) => Promise<Coach>}
 */
export const loadCoach = async (id, version, wanted = () => true) => {
  const { folder } = find(id, version);
  const [coach, words] = await Promise.all([
    import(`./${folder}/coach.js`),
    import(`./${folder}/coach.${language}.js`),
  ]);
  if (wanted()) addWords(words.default);
  return coach.default;
};

/** @type {() => Promise<Avatars>} */
export const loadAvatars = async () => {
  const modules = await Promise.all(FACES.map((folder) => import(`./${folder}/avatars.js`)));
  return Object.assign({}, ...modules.map((module) => module.default));
};
