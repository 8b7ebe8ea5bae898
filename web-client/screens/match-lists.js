/** The home page's lists of matches: mine, and those that their hosts have listed. */

/** @import { Cover } from "../kit/board.d.ts" */
/** @import { Summary } from "../types/protocol.d.ts" */
import { fill, h } from "../kit/dom.js";
import { language, list, t } from "../kit/i18n.js";
import { call } from "../net/api.js";
import { forget, keptMatches } from "../net/saved-matches.js";
import { refused } from "../net/refusal.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { linkTo } from "../ui/router.js";

const AT_A_TIME = 12;
/** More would push the games themselves off a phone's screen. */
const ON_TOP = 3;
const REFRESH = 15_000;

/**
 * Filled before they are shown, so that the page does not jump.
 * @param {Record<string, Cover>} covers
 * @param {AbortSignal} signal
 */
export async function matchLists(covers, signal) {
  const [running, listed, earlier] = [0, 1, 2].map(() => h("section", "match-list"));
  const unread = keptMatches();
  /** @type {Summary[]} */
  const mine = [];
  let lastListed = "";

  /** @type {(section: HTMLElement, title: string, summaries: Summary[], more?: Node | false) => void} */
  const draw = (section, title, summaries, more) => {
    const rows = summaries.filter(({ game_id }) => game_id in covers)
      .map((summary) => row(summary, covers[summary.game_id]));
    section.hidden = !rows.length && !more;
    fill(section, h("h2", null, t(title)), h("ul", null, rows), more);
  };

  async function readMine() {
    const summaries = await Promise.all(
      unread.splice(0, AT_A_TIME).map(({ match, tokens }) =>
        call("GET", `matches/${match}`, { token: tokens[0] }).catch((error) => {
          if (refused(error, "no_such_match")) forget(match);
        })
      ),
    );
    mine.push(...summaries.filter(Boolean));
    const more = unread.length > 0 &&
      button(t("home.older"), readMine, { quiet: true, key: "older" });
    const seated = mine.filter(({ result, seat }) => result || seat !== undefined);
    const current = seated.filter(({ result }) => !result).slice(0, ON_TOP);
    draw(running, "home.running", current);
    draw(earlier, "home.earlier", seated.filter((one) => !current.includes(one)), more);
  }

  async function readListed() {
    /** @type {Summary[]} */
    const tables = await call("GET", "tables").catch(() => []);
    const others = tables.filter(({ match }) =>
      !keptMatches().some((one) => one.match === match && one.tokens.length)
    );
    if (lastListed !== (lastListed = JSON.stringify(others))) draw(listed, "home.listed", others);
  }

  await Promise.all([readMine(), readListed()]);
  const timer = setInterval(() => {
    if (signal.aborted) clearInterval(timer);
    else if (!document.hidden) readListed();
  }, REFRESH);
  return { running, listed, earlier };
}

/** @type {(summary: Summary, cover: Cover) => HTMLElement} */
const row = (summary, cover) => {
  const { match, status, seat, turn, result, updated } = summary;
  const names = namesAt(summary);
  const myTurn = seat !== undefined && seat === turn;
  const state = result
    ? t("table.won", {
      names: list(result.winners.map((one) => names[one])),
      n: result.winners.length,
    })
    : status === "open"
    ? t(seat === undefined ? "room.join" : "home.waiting")
    : t(myTurn ? "table.your_turn" : seat === undefined ? "room.watch" : "home.playing");
  const day = new Date(updated).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
  return h(
    "li",
    null,
    h(
      "a",
      { ...linkTo({ m: match }), "data-key": match },
      coverArt(cover, 56, 56),
      h(
        "span",
        "what",
        h("b", null, cover.text[language].name),
        h("small", null, `${day} · ${list(names)}`),
      ),
      h("span", myTurn ? "badge urgent" : "badge", state),
    ),
  );
};
