/** Everything at a table that is not a move. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { LiveTable } from "./live.js" */
import { h, stylesheet } from "../kit/dom.js";
import { loadMoreWords, t } from "../kit/i18n.js";
import { remember } from "../kit/storage.js";
import { call } from "../net/api.js";
import { settleKeys } from "../net/keys.js";
import { playerWith } from "../net/players.js";
import { refusal } from "../net/refusal.js";
import { forget, keep, kept } from "../net/saved-matches.js";
import { lookUp } from "../net/seats.js";
import { originButton } from "../replay/origin.js";
import { endGame } from "../screens/game-actions.js";
import { askForSeat, isPerson } from "../screens/seat-requests.js";
import { button, field, redrawer } from "../ui/controls.js";
import { deviceFields } from "../ui/device.js";
import { closeSheets, confirmed, sheet } from "../ui/dialog.js";
import { alertsField, shareKeys } from "../ui/players.js";
import { go } from "../ui/router.js";
import { settingFields } from "../ui/settings.js";
import { openShare, publicLink, spaced } from "../ui/share.js";
import { preference } from "./layout.js";

/** @type {(key: string, icon: IconName, work: () => unknown, values?: Record<string, unknown>) => HTMLElement} */
const item = (key, icon, work, values) => button(t(`menu.${key}`, values), work, { icon, key });

/**
 * An item that asks first.
 * @type {typeof item}
 */
const confirmedItem = (key, icon, work, values) =>
  item(key, icon, async () => {
    if (!await confirmed(t(`menu.${key}`, values), t(`menu.${key}.about`, values))) return;
    await work();
    closeSheets();
  }, values);

/** @type {(title: string, ...content: Child[]) => HTMLElement | false} */
const part = (title, ...content) =>
  content.flat().some(Boolean) && h("section", null, h("h3", null, t(title)), ...content);

/** @param {LiveTable} live */
export async function openMenu(live) {
  await Promise.all([loadMoreWords(), stylesheet(new URL("../style/sheets.css", import.meta.url))]);
  if (live.signal.aborted) return;
  const { viewer, screen } = live, { match, table, seat } = viewer;
  const invite = () =>
    openShare(t("menu.invite"), t("menu.invite.about", { code: spaced(match) }), { m: match });
  const television = () =>
    openShare(t("menu.television"), t("menu.television.about"), { m: match, tv: 1 });
  const grid = h("div", "menu-grid"), seats = h("div", "menu-list"), settings = h("div");
  const redraw = redrawer(), shown = new AbortController();
  // People come and go, and with them who may do what, while the menu is open.
  function draw() {
    const { table: now, presence: { online, idle } } = viewer, leader = screen.client.leader?.seat;
    const state = [leader, now.status, now.seats];
    redraw(grid, [state, now.paused, awaited(live)?.name, now.settings.spectators], () => [
      button(t("ui.home"), () => go({}), { icon: "home", key: "home" }),
      item("look_back", "clock", () => screen.lookBack()),
      originButton(match),
      item("invite", "link", invite),
      now.settings.spectators && item("television", "screen", television),
      pauseItem(live),
      nudgeItem(live),
    ]);
    redraw(
      seats,
      [state, online, idle, now.last_round, now.paused_by_organiser],
      () => seat === null ? spectatorItems(live) : seatItems(live),
    );
    redraw(
      settings,
      [now.status, now.settings, screen.client.configurer?.seat],
      () => [part("room.settings", tableSettings(live))],
    );
  }
  draw();
  screen.client.listen(draw, shown.signal);
  sheet(screen.bundle.title, [
    grid,
    part("menu.help", helpFields(live)),
    part("ui.device", turnAlerts(live), deviceFields()),
    h(
      "details",
      { ontoggle: (/** @type {{ target: Element }} */ { target }) => target.scrollIntoView() },
      h("summary", { "data-key": "grown-ups" }, t("menu.grown_ups")),
      seats,
      settings,
      part(
        "room.options",
        Object.entries(screen.bundle.info.options).map(([name, { choices }]) =>
          name in table.options && field(`option.${name}`, table.options[name], null, choices)
        ),
      ),
      part(
        "menu.seed",
        h("p", null, h("small", null, t("menu.seed.about"))),
        h("p", "hash", table.seed_hash),
      ),
    ),
  ], { kind: "menu", closed: () => shown.abort() });
}

/** @param {LiveTable} live */
function pauseItem({ screen: { client: { leader } } }) {
  if (leader?.table.status !== "playing" || leader.table.paused_by_organiser) return false;
  const paused = !leader.table.paused;
  return item(paused ? "pause" : "resume", paused ? "pause" : "play", async () => {
    await leader.call("POST", "/pause", { paused });
    closeSheets();
  });
}

/** @param {LiveTable} live The person at another device whose turn it is, if any. */
function awaited({ viewer: { table, seat }, screen: { client } }) {
  const mover = table.seats[String(table.turn)];
  return seat === null || mover?.bot || table.result || client.at(table.turn) ? undefined : mover;
}

/** @param {LiveTable} live A line for a chat app, which reaches someone who gets no alerts. */
function nudgeItem(live) {
  const { viewer: { match }, screen: { bundle } } = live, mover = awaited(live);
  if (!mover) return false;
  const values = { name: mover.name, game: bundle.title }, line = t("menu.nudge.line", values);
  return item("nudge", "speaker", async () => {
    // Plain http has no share sheet.
    if (!navigator.share) {
      return openShare(t("menu.nudge", values), t("menu.nudge.about"), { m: match }, "", line);
    }
    await navigator.share({ text: `${line} ${await publicLink({ m: match })}` }).catch(() => {});
  }, values);
}

/** @param {LiveTable} live */
function turnAlerts({ viewer: { match, table, seat, token } }) {
  if (seat === null || table.result || table.club) return false;
  return alertsField(!!playerWith(token)?.alerts, async () => {
    await settleKeys(match);
    const mine = (await lookUp(match)).find(({ summary }) => summary.seat === seat);
    const player = mine && playerWith(mine.token);
    if (!player) throw refusal("unavailable");
    return player.key;
  });
}

/** @param {LiveTable} live */
function tableSettings({ viewer: { table }, screen: { client: { configurer } } }) {
  const change = configurer && !table.club
    ? (/** @type {object} */ settings) => configurer.call("PATCH", "", { settings })
    : null;
  if (!table.result) return settingFields(table.settings, change);
  // A link to a moment of the replay needs it.
  return change &&
    field("setting.spectators", table.settings.spectators, (spectators) => change({ spectators }));
}

/** @param {LiveTable} live */
function helpFields(live) {
  const { viewer, screen: { bundle } } = live, { seat, table } = viewer;
  if (seat === null || table.result) return [];
  const helpers = new Set(table.seats[seat].helpers);
  const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ on) => {
    helpers[on ? "add" : "delete"](name);
    return viewer.call("PATCH", `/seats/${seat}`, { helpers: [...helpers] }).catch((error) => {
      helpers[on ? "delete" : "add"](name);
      throw error;
    });
  };
  return [
    ...bundle.info.helpers.map((name) => field(`helper.${name}`, helpers.has(name), toggle(name))),
    ...Object.entries(bundle.game.preferences ?? {}).map(([name, { choices }]) =>
      field(`preference.${name}`, preference(bundle, name), (value) => {
        remember(`${bundle.info.id}.${name}`, value);
        live.show();
      }, choices)
    ),
    field("menu.tips", live.guided, (guided) => {
      keep(viewer.match, { guided });
      live.guided = guided;
      if (!guided) live.tips.clear();
      live.show();
    }),
  ];
}

/** @param {LiveTable} live */
function spectatorItems({ viewer: { match, table } }) {
  const { owner } = kept(match);
  return [
    !table.result && item("my_seat", "people", () => go({ m: match })),
    !!owner && confirmedItem("delete", "bin", async () => {
      await call("DELETE", `matches/${match}`, { token: owner });
      forget(match);
      go({}, true);
    }),
  ];
}

/** @param {LiveTable} live */
function seatItems({ viewer, screen: { client, label } }) {
  const { match, table, seat, token, presence: { online, idle } } = viewer;
  const { viewers } = client, onBreak = table.paused_by_organiser;
  const leader = !onBreak && client.leader;
  if (table.result) {
    return [
      client.hosting && !table.club && confirmedItem("delete", "bin", async () => {
        await client.quit();
        go({}, true);
      }),
    ];
  }
  const others = Object.values(table.seats).map((who, number) => ({ ...who, number }))
    .filter((who) => isPerson(who) && who.number !== seat);
  const absent = others.filter(({ number }) => !online.includes(number));
  // Once a match has begun, a number keeps its person.
  /** @type {(by: Viewer, number: number | null) => Promise<unknown>} */
  const handOver = (by, number) => by.call("POST", `/seats/${number}/hand-over`, { bot: "normal" });
  function move() {
    const player = playerWith(token);
    if (player) return shareKeys([player], { m: match });
    const fragment = `#seat=${encodeURIComponent(token ?? "")}`;
    return openShare(t("menu.move"), t("menu.move.about"), { m: match }, fragment);
  }
  return [
    // The organiser moves a club's tables, so that the new device is led on too.
    !label && item("move", "phone", move),
    !table.seats[Number(seat)].bot &&
    confirmedItem("hand_over", "robot", () => handOver(viewer, seat)),
    ...others.map((who) => {
      const by = who.number === idle ? viewer : absent.includes(who) && leader;
      return by && !who.bot &&
        confirmedItem("replace", "robot", () => handOver(by, who.number), who);
    }),
    ...absent.map((who) =>
      confirmedItem("plays_here", "people", () => {
        return askForSeat(viewer, who, who.number, viewers.map((one) => one.token));
      }, who)
    ),
    leader && !table.last_round &&
    confirmedItem("last_round", "moon", () => leader.call("POST", "/last-round", {})),
    !onBreak && absent.length === others.length &&
    confirmedItem("end", "cup", () => endGame(match, token)),
  ];
}
