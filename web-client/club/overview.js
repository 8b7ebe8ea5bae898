/** Every table of the round at a glance, with what the organiser can do to all of them. */

/** @import { Bundle } from "../games/registry.js" */
/** @import { ClubClient } from "./client.js" */
import { loadBundle } from "../games/registry.js";
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialog.js";
import { fullScreenButton, keepAwake } from "../ui/display.js";
import { go, showScreen } from "../ui/router.js";
import { sharePanel, spaced } from "../ui/share.js";
import { TableCard } from "./table-card.js";

const CARD_SHAPE = 1.35;

/** @type {(main: HTMLElement, tools: HTMLElement, client: ClubClient, signal: AbortSignal) => Promise<void>} */
export const showOverview = async (main, tools, client, signal) => {
  const { round, join } = client.view;
  if (!round) return;
  const [bundle, joining] = await Promise.all([
    loadBundle(round.game, round.rules),
    joinPanel(client),
  ]);
  const aside = h("aside", "panel club-join", h("h2", null, t("club.join")), joining);
  const grid = h("div", "club-grid"), status = h("p", { class: "club-status", role: "status" });
  const [showCards, showControls] = [
    cardsIn(grid, client, bundle, signal),
    controlsIn(tools, client),
  ];
  fill(main, status, grid, aside);
  keepAwake(signal);
  client.listen(() => {
    const { view, tables } = client;
    if (view.round?.number !== round.number || view.join !== join) return void showScreen();
    const waits = tables.some(({ status, seats }) =>
      status !== "finished" && seats.some(({ member, held }) => member !== undefined && !held)
    );
    aside.hidden = !waits;
    const n = tables.filter(({ status }) => status === "finished").length;
    const progress = t("club.progress", { n, m: tables.length });
    const line = [t("club.round", { n: round.number }), bundle.title, progress].join(" · ");
    if (status.textContent !== line) status.textContent = line;
    showCards();
    showControls();
  }, signal);
};

/** @param {ClubClient} client */
async function joinPanel({ club, view }) {
  return h(
    "div",
    "club-invitation",
    h("p", null, t(`club.join.${view.round?.devices}`)),
    await sharePanel({ club }, `#join=${view.join}`),
    h(
      "p",
      "room-code",
      h("small", null, t("club.join.typed")),
      h("b", "code", spaced(club)),
      h("b", "code", spaced(view.join)),
    ),
  );
}

/** @type {(grid: HTMLElement, client: ClubClient, bundle: Bundle, signal: AbortSignal) => () => void} */
const cardsIn = (grid, client, bundle, signal) => {
  /** @type {Map<number, TableCard>} */
  const cards = new Map();
  const arrange = () => {
    const { clientWidth: width, clientHeight: height } = grid, count = Math.max(1, cards.size);
    const size = (/** @type {number} */ columns) =>
      Math.min(width / columns / CARD_SHAPE, height / Math.ceil(count / columns));
    const choices = Array.from({ length: Math.min(count, 10) }, (_, n) => n + 1);
    const columns = choices.reduce((best, one) => size(one) > size(best) ? one : best);
    grid.style.setProperty("--columns", String(columns));
    grid.style.setProperty("--text", `${Math.min(24, Math.max(13, size(columns) / 19))}px`);
  };
  const resizes = new ResizeObserver(arrange);
  resizes.observe(grid);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    cards.forEach((card) => card.destroy());
  });
  return () => {
    const { tables, view } = client, before = cards.size;
    for (const [number, card] of cards) {
      if (!(number in view.tables) && cards.delete(number)) card.destroy();
    }
    for (const table of tables) {
      const card = cards.get(table.number) ?? new TableCard(client, bundle, table);
      if (!cards.has(table.number)) grid.append(card.element);
      cards.set(table.number, card);
      card.show(table, view.boards[table.number]);
    }
    if (cards.size !== before) arrange();
  };
};

/** @type {(tools: HTMLElement, client: ClubClient) => () => void} */
const controlsIn = (tools, client) => {
  const running = () => client.tables.filter(({ status }) => status !== "finished");
  /** @type {(key: string, path: string) => () => Promise<unknown>} */
  const afterAsking = (key, path) => async () =>
    await confirmed(t(key), t(`${key}.about`, { n: running().length })) &&
    client.call("POST", path, {});
  const pausing = (/** @type {boolean} */ paused) => () =>
    client.call("POST", "/pause", { paused });
  const showCode = async () =>
    sheet(t("club.join"), await joinPanel(client), { kind: "club-join" });
  const pause = button(t("club.pause"), pausing(true), { icon: "pause", key: "pause" });
  const resume = button(t("club.resume"), pausing(false), {
    icon: "play",
    key: "resume",
    primary: true,
  });
  const last = button(t("club.last_round"), afterAsking("club.last_round", "/last-round"), {
    icon: "clock",
    key: "last-round",
  });
  const end = button(t("club.end"), afterAsking("club.end", "/end"), { icon: "cup", key: "end" });
  const next = button(t("club.next_round"), () => go({ club: client.club, deal: 1 }), {
    icon: "next",
    key: "next-round",
    primary: true,
  });
  const join = button(t("club.join.show"), showCode, { icon: "phone", key: "show-code" });
  fill(tools, pause, resume, last, end, next, join, fullScreenButton());
  return () => {
    const tables = running();
    pause.hidden = tables.every(({ paused }) => paused);
    resume.hidden = !tables.some(({ paused }) => paused);
    last.hidden = tables.every(({ number }) => client.view.boards[number]?.public.last_round);
    end.hidden = !tables.length;
    next.hidden = !end.hidden;
  };
};
