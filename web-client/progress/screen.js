/** `?progress=GAME&player=N`: how one of this device's players is getting on. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Coach } from "../review/coach.d.ts" */
/** @import { GameProgress, MyProgress, Rival } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { GAMES, loadCoach, loadCover } from "../games/registry.js";
import { fill, h, stylesheet } from "../kit/dom.js";
import { language, loadMoreWords, loadWords, t } from "../kit/i18n.js";
import { callWithRetry } from "../net/api.js";
import { settleKeys } from "../net/keys.js";
import { players } from "../net/players.js";
import { pictogram, STAR } from "../review/pictures.js";
import { avatar, loadFaces } from "../ui/avatar.js";
import { coverArt } from "../ui/cover.js";
import { identityOf } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { linkTo, rename } from "../ui/router.js";
import { resultsChart } from "./results-chart.js";

const RECENT = 5;
const POLL_MS = 700;

/** @param {Route} route */
export default async function progress({ root, query, signal }) {
  const [covers] = await Promise.all([
    Promise.all(GAMES.map((id) => loadCover(id))),
    loadWords().then(() => loadMoreWords("progress")),
    loadFaces(),
    stylesheet(new URL("progress.css", import.meta.url)),
    // So that a key stands for all of its player's games.
    settleKeys(),
  ]);
  const everyone = players(), asked = Number(query.get("player"));
  const number = everyone[asked] ? asked : 0, player = everyone[number];
  /** @returns {Promise<MyProgress>} */
  const fetchProgress = () => callWithRetry("GET", "me/progress", { token: player.key });
  let mine = player ? await fetchProgress() : { games: [] };
  let game = GAMES.find((id) => id === query.get("progress")) ?? lastPlayed(mine) ?? GAMES[0];
  if (signal.aborted) return;

  const body = h("div", "progress-body"), status = h("p", { role: "status" });
  const tabs = GAMES.map((id, index) =>
    h(
      "button",
      { "data-key": `game.${id}`, onclick: () => show(id) },
      coverArt(covers[index], 44, 44),
      covers[index].text[language].name,
    )
  );
  /** @param {string} id */
  async function show(id) {
    game = id;
    const coach = await loadCoach(id, undefined, () => game === id);
    if (game !== id || signal.aborted) return;
    rename({ progress: id, ...number && { player: number } });
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(GAMES[index] === id)));
    const played = mine.games.find(({ game_id }) => game_id === id);
    status.textContent = mine.pending ? t("progress.counting", { n: mine.pending }) : "";
    fill(body, played ? panels(played, coach) : !mine.pending && nothingYet(), footnotes(mine));
  }

  await show(game);
  const title = everyone.length > 1
    ? t("progress.title.of", identityOf(player))
    : t("progress.title");
  document.title = `${title} · Zootable`;
  const links = everyone.map((one, index) =>
    h(
      "a",
      {
        class: "button",
        "aria-current": index === number,
        "data-key": `player.${index}`,
        ...linkTo({ progress: "", player: index }),
      },
      avatar(identityOf(one), 32),
      identityOf(one).name,
    )
  );
  fill(
    root,
    page(
      h("h1", null, title),
      links.length > 1 &&
        h("nav", { class: "row whose", "aria-label": t("progress.whose") }, links),
      h("div", { class: "game-tabs", role: "group", "aria-label": t("progress.game") }, tabs),
      status,
      body,
    ),
  );
  while (mine.pending && !signal.aborted) {
    await new Promise((done) => setTimeout(done, POLL_MS));
    mine = await fetchProgress();
    await show(game);
  }
}

/** @param {MyProgress} mine */
function lastPlayed({ games }) {
  const latest = (/** @type {GameProgress} */ { results }) => results[results.length - 1].at;
  return games.filter(({ game_id }) => GAMES.includes(game_id))
    .sort((a, b) => latest(b) - latest(a))[0]?.game_id;
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const panel = (title, ...content) => h("section", "panel", h("h2", null, title), ...content);

/** @type {(played: GameProgress, coach: Coach) => HTMLElement[]} */
const panels = ({ results, rivals }, { emblems }) => {
  const totals = {
    played: results.length,
    won: results.filter(({ won }) => won).length,
    best: Math.max(...results.map(({ score }) => score)),
  };
  /** @type {(some: typeof results, name: string) => number} */
  const sum = (some, name) => some.reduce((total, { counts }) => total + (counts[name] ?? 0), 0);
  const counts = Object.keys(results[results.length - 1].counts).map((name) => {
    const recent = { n: RECENT, count: sum(results.slice(-RECENT), name) };
    return h(
      "li",
      null,
      pictogram(emblems[name] ?? STAR, 48),
      h(
        "span",
        null,
        t(`trained.${name}`),
        results.length > RECENT && h("small", null, t("progress.counts.recent", recent)),
      ),
      h("b", null, sum(results, name)),
    );
  });
  return [
    panel(
      t("progress.results"),
      h(
        "ul",
        "totals",
        Object.entries(totals).map(([name, n]) =>
          h("li", null, h("b", null, n), h("small", null, t(`progress.${name}`, { n })))
        ),
      ),
      resultsChart(results),
    ),
    panel(t("progress.rivals"), h("ul", "tallies", rivals.map(rivalRow))),
    panel(
      t("progress.counts"),
      h("ul", "tallies", counts),
      h("small", null, t("progress.counts.about")),
    ),
  ];
};

/** @param {Rival} rival */
function rivalRow({ name, avatar: animal, bot, ahead = 0, level = 0, behind = 0 }) {
  const shares = Object.entries({ ahead, level, behind }).filter(([, n]) => n).map(([kind, n]) => {
    const share = h("i", kind);
    share.style.flexGrow = String(n);
    return share;
  });
  return h(
    "li",
    null,
    h("div", "face", avatar({ name, avatar: animal, bot }, 48)),
    h(
      "span",
      null,
      bot ? t("progress.robot", { level: t(`level.${bot}`) }) : name,
      h("span", "record", shares),
      h("small", null, t("progress.record", { ahead, level, behind })),
    ),
  );
}

const nothingYet = () =>
  h(
    "section",
    "panel nothing-yet",
    h("p", null, t("progress.none")),
    h("a", { class: "button primary", ...linkTo({}) }, t("progress.play")),
  );

/** @param {MyProgress} mine */
const footnotes = ({ left_out: n, more }) =>
  h(
    "p",
    "footnotes",
    !!n && h("small", null, t("progress.left_out", { n })),
    more && h("small", null, t("progress.more")),
  );
