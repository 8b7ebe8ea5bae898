/** The home page's lists of matches: my games, and the tables that their hosts have listed. */

/** @import { Cover } from "../kit/board.d.ts" */
/** @import { GameList, MyGame } from "../net/my-games.js" */
/** @import { Summary } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { language, list, t } from "../kit/i18n.js";
import { remember } from "../kit/storage.js";
import { crowned } from "../kit/winners.js";
import { call } from "../net/api.js";
import { combine, fetchGames, fetchSaved } from "../net/my-games.js";
import { players } from "../net/players.js";
import { savedMatches } from "../net/saved-matches.js";
import { namesAt } from "../ui/avatar.js";
import { button, redrawer } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { poll } from "../ui/poll.js";
import { linkTo } from "../ui/router.js";

/** Beyond the games that wait for me, more would push the three games off a phone's screen. */
const ON_TOP = 3;
const REFRESH = 3000;
/** What seldom changes is fetched at one refresh in this many. */
const SELDOM = 5;
/** @type {GameList} */
const NONE = { games: [], more: false };

/** Keeps the lists up to date while the home page shows. */
export class MatchLists {
  top = h("section", "match-list");
  /** These go under the games. */
  rest = [0, 1, 2, 3].map(() => h("section", "match-list"));
  #pages = 1;
  #showPutAway = false;
  #lists = { mine: NONE, saved: NONE, putAway: NONE, listed: NONE };
  #fetches = 0;
  #newestShown = 0;
  #redraw = redrawer();
  /** A game's tokens can change while its row stays. @type {Map<string, MyGame>} */
  #newest = new Map();
  /** @type {Record<string, Cover>} */
  #covers;
  #signal;

  /**
   * @param {Record<string, Cover>} covers
   * @param {AbortSignal} signal
   */
  constructor(covers, signal) {
    this.#covers = covers;
    this.#signal = signal;
  }

  /** Resolves once the lists are filled, so that the page does not jump. */
  async start() {
    if (savedMatches().some(({ tokens }) => tokens.length) || players().some(({ next }) => next)) {
      import("../net/keys.js").then(({ settleKeys }) => settleKeys()).then(() => this.refresh());
    }
    await this.refresh();
    let polls = 0;
    poll(() => this.refresh(++polls % SELDOM === 0), REFRESH, this.#signal);
  }

  /** A list that cannot be fetched stays as it was. */
  async refresh(all = true) {
    const old = this.#lists, fetch = ++this.#fetches;
    const tables = async () => {
      /** @type {Summary[]} */
      const summaries = await call("GET", "tables");
      return { games: summaries.map((one) => ({ ...one, tokens: {} })), more: false };
    };
    const [mine, saved, putAway, listed] = await Promise.all([
      fetchGames(this.#pages).catch(() => old.mine),
      all ? fetchSaved(this.#pages) : old.saved,
      all ? fetchGames(this.#pages, true).catch(() => old.putAway) : old.putAway,
      all ? tables().catch(() => old.listed) : old.listed,
    ]);
    if (this.#signal.aborted || fetch < this.#newestShown) return;
    this.#newestShown = fetch;
    this.#lists = { mine, saved, putAway, listed };
    this.#show();
  }

  #show() {
    const { mine, saved, putAway, listed } = this.#lists;
    /** @type {(games: MyGame[], others: MyGame[]) => MyGame[]} */
    const without = (games, others) =>
      games.filter(({ match }) => !others.some((other) => other.match === match));
    const games = combine([...mine.games, ...without(saved.games, putAway.games)]);
    const running = games.filter(({ result }) => !result);
    const finished = games.filter(({ result }) => result);
    const top = games.filter((one) => isUrgent(one) || running.slice(0, ON_TOP).includes(one))
      .sort((one, other) => Number(isUrgent(other)) - Number(isUrgent(one)));
    if (finished.some(({ seat }) => seat !== undefined)) remember("finished", true);
    document.title = top[0]?.waits ? `● ${t("table.your_turn")} · Zootable` : "Zootable";
    const older = (mine.more || saved.more || this.#showPutAway && putAway.more) && "older";
    const unfold = !this.#showPutAway && putAway.games.length > 0 && "show_put_away";
    const [others, tables, earlier, hidden] = this.rest;
    this.#draw(this.top, "running", top);
    this.#draw(others, "also_running", without(running, top));
    this.#draw(tables, "listed", without(listed.games, [...games, ...putAway.games]));
    this.#draw(earlier, "earlier", without(finished, top), older, () => this.#pages++);
    this.#draw(hidden, "put_away", unfold ? [] : putAway.games, unfold, () => {
      this.#showPutAway = true;
    });
  }

  /**
   * @param {HTMLElement} section
   * @param {string} title
   * @param {MyGame[]} games
   * @param {string | false} [more] The words of a button under it.
   * @param {() => unknown} [extend] What that button does.
   */
  #draw(section, title, games, more, extend) {
    const known = games.filter(({ game_id }) => game_id in this.#covers);
    for (const game of known) this.#newest.set(game.match, game);
    // Only what shows: a row that is drawn again under a finger loses its tap.
    const state = [more, known.map((one) => [one.match, describe(one)])];
    const showMore = () => {
      extend?.();
      return this.refresh();
    };
    section.hidden = !known.length && !more;
    this.#redraw(section, state, () => [
      known.length > 0 && h("h2", null, t(`home.${title}`)),
      h("ul", null, known.map((game) => this.#row(game, title))),
      more && button(t(`home.${more}`), showMore, { quiet: true, key: more }),
    ]);
  }

  /** @type {(game: MyGame, title: string) => HTMLElement} */
  #row = (game, title) => {
    const { match, status } = game, listed = title === "listed";
    const cover = this.#covers[game.game_id], { name } = cover.text[language];
    const { about, state } = describe(game);
    const manage = async () => {
      const { openGameActions } = await import("./game-actions.js");
      const newest = this.#newest.get(match) ?? game;
      await openGameActions(newest, name, title === "put_away", () => this.refresh());
    };
    return h(
      "li",
      null,
      h(
        "a",
        {
          ...linkTo({ m: match, ...listed && status !== "open" && { watch: 1 } }),
          "data-key": match,
        },
        coverArt(cover, 56, 56),
        h(
          "span",
          "what",
          h("b", null, name),
          h("small", null, about),
          h("span", isUrgent(game) ? "badge urgent" : "badge", state),
        ),
      ),
      !listed &&
        button(t("home.manage", { name }), manage, {
          icon: "more",
          bare: true,
          key: `manage.${match}`,
        }),
    );
  };
}

/** @param {MyGame} game Someone else's seat that is asked for. */
const askedFor = ({ asked_for = [], tokens }) => asked_for.find((seat) => !(seat in tokens));

/** @param {MyGame} game */
const isUrgent = (game) => !!(game.waits || game.rematch) || askedFor(game) !== undefined;

/** @param {MyGame} game */
function describe(game) {
  const names = namesAt(game);
  const day = new Date(game.updated).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
  return { about: `${day} · ${list(names)}`, state: stateOf(game, names) };
}

/** @type {(game: MyGame, names: string[]) => string} */
const stateOf = (game, names) => {
  const { status, seat, seats, turn = 0, result, waits, paused, tokens } = game,
    asked = askedFor(game);
  if (asked !== undefined) return t("home.asks", { name: names[asked] });
  if (game.rematch) return t("home.rematch");
  if (result) {
    const winners = crowned(result).map((one) => names[one]);
    if (!winners.length) return t("home.no_points");
    return t("table.won", { names: list(winners), n: winners.length });
  }
  if (seat === undefined) return t(status === "open" ? "room.join" : "room.watch");
  if (status === "open") return t("home.waiting");
  if (paused) return t("home.paused");
  // On a shared device, "your" would not say whose.
  if (waits && players().length < 2) return t("table.your_turn");
  const away = Object.keys(tokens).map((one) => seats[one]).find((one) => one.away);
  if (away && !waits) return t("home.robot_plays", { name: away.name });
  return t("table.turn_of", { name: names[turn] });
};
