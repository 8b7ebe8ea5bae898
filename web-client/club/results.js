/** The standings over all rounds, each match's replay and review, and the spreadsheet. */

/** @import { MatchResult, Result, Standing } from "../types/protocol.d.ts" */
/** @import { ClubClient } from "./client.js" */
import { loadCover } from "../games/registry.js";
import { fill, h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { refusal } from "../net/refusal.js";
import { nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { linkTo } from "../ui/router.js";

/** @type {(client: ClubClient, signal: AbortSignal) => Promise<HTMLElement[]>} */
export const resultsPanels = async (client, signal) => {
  const table = h("div"), rounds = h("div", "club-rounds");
  let asked = 0;
  async function refresh() {
    const turn = ++asked, { standings, matches } = await client.results();
    const panels = await roundPanels(client.club, matches);
    if (turn !== asked) return;
    fill(table, standings.length ? standingsTable(standings) : h("p", null, t("club.no_results")));
    fill(rounds, panels);
  }
  const progress = () => String([client.view.seq, client.tables.map(({ status }) => status)]);
  let known = progress();
  await refresh();
  client.listen(() => known === (known = progress()) || refresh(), signal);
  const csv = button(t("club.csv"), () => download(client), { icon: "download", key: "csv" });
  return [
    h("section", "panel", h("div", "club-bar", h("h2", null, t("club.standings")), csv), table),
    rounds,
  ];
};

/** @type {(result: Result | undefined, seat: number) => boolean} Nobody wins with no points. */
export const hasWon = (result, seat) => !!result?.winners.includes(seat) && result.scores[seat] > 0;

/** @param {Standing[]} standings */
function standingsTable(standings) {
  const columns = /** @type {const} */ (["place", "name", "played", "wins", "points"]);
  const headings = columns.map((name) => h("th", { scope: "col" }, t(`club.standings.${name}`)));
  const rows = standings.map((row) =>
    h("tr", null, columns.map((name) => h("td", null, row[name])))
  );
  return h(
    "table",
    "club-standings",
    h("thead", null, h("tr", null, headings)),
    h("tbody", null, rows),
  );
}

/** @type {(club: string, matches: MatchResult[]) => Promise<HTMLElement[]>} The newest first. */
const roundPanels = (club, matches) =>
  Promise.all(
    [...new Set(matches.map(({ round }) => round))].reverse().map(async (n, index) => {
      const own = matches.filter(({ round }) => round === n), cover = await loadCover(own[0].game);
      return h(
        "details",
        { class: "panel", open: index < 2 },
        h("summary", null, `${t("club.round", { n })} · ${cover.text[language].name}`),
        h("ul", null, own.map((match) => matchRow(club, match))),
      );
    }),
  );

/** @type {(club: string, match: MatchResult) => HTMLElement} */
const matchRow = (club, { match, table, status, seats, result }) => {
  /** @type {(key: string, query: Record<string, number>) => HTMLElement} */
  const link = (key, query) =>
    h("a", {
      class: "button quiet",
      "data-key": `${key}.${match}`,
      ...linkTo({ club, results: 1, m: match, ...query }),
    }, t(`club.${key}`));
  const players = seats.map(({ player }, n) =>
    h(
      "span",
      null,
      hasWon(result, n) && [icon("cup"), h("span", "sr-only", t("club.won"))],
      nameOf(player),
      player.away && [icon("robot"), h("span", "sr-only", t("club.robot_played"))],
      result && h("b", null, result.scores[n]),
    )
  );
  return h(
    "li",
    null,
    h("b", null, t("club.table", { n: table + 1 })),
    h("p", null, players),
    result
      ? h("span", null, link("replay", { at: 0 }), link("review", { at: 0, review: 1 }))
      : h("span", "badge", t(`club.state.${status}`)),
  );
};

/** @param {ClubClient} client A plain link could not carry the token. */
async function download({ club, token, view }) {
  const answer = await fetch(`api/clubs/${club}/results.csv?language=${language}`, {
    headers: { "Zootable-Token": token },
  }).catch(() => null);
  if (!answer?.ok) throw refusal(answer ? "unavailable" : "offline");
  const href = URL.createObjectURL(await answer.blob());
  h("a", { href, download: `${view.name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
