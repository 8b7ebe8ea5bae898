/** Everything at a table that is not a move. */

/** @import { Child } from "../kit/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { LiveTable } from "./live.js" */
import { h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { remember } from "../kit/storage.js";
import { keep } from "../net/saved-matches.js";
import { nameOf } from "../ui/avatar.js";
import { button, field } from "../ui/controls.js";
import { deviceFields } from "../ui/device.js";
import { closeSheets, confirmed, sheet } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { settingFields } from "../ui/settings.js";
import { openShare, spaced } from "../ui/share.js";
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
  await stylesheet(new URL("../style/sheets.css", import.meta.url));
  const { viewer, screen } = live, { match, table, seat } = viewer;
  const invite = () =>
    openShare(t("menu.invite"), t("menu.invite.about", { code: spaced(match) }), { m: match });
  const television = () =>
    openShare(t("menu.television"), t("menu.television.about"), { m: match, tv: 1 });
  sheet(screen.bundle.title, [
    h(
      "div",
      "menu-grid",
      button(t("ui.home"), () => go({}), { icon: "home", key: "home" }),
      item("look_back", "clock", () => screen.lookBack()),
      item("invite", "link", invite),
      table.settings.spectators && item("television", "screen", television),
    ),
    part("menu.help", helpFields(live)),
    part("ui.device", deviceFields()),
    h(
      "details",
      { ontoggle: (/** @type {{ target: Element }} */ { target }) => target.scrollIntoView() },
      h("summary", { "data-key": "grown-ups" }, t("menu.grown_ups")),
      h(
        "div",
        "menu-list",
        seat === null
          ? someoneIsAway(viewer) && item("my_seat", "people", () => go({ m: match }))
          : seatItems(live),
      ),
      part(
        "room.settings",
        !table.result && settingFields(
          table.settings,
          screen.client.hosting
            ? (settings) => screen.client.lead.call("PATCH", "", { settings })
            : null,
        ),
      ),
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
  ], { kind: "menu" });
}

/** @param {LiveTable["viewer"]} viewer */
const someoneIsAway = ({ table, presence }) =>
  !table.result &&
  Object.values(table.seats).some(({ bot, away }, seat) =>
    (!bot || away) && !presence.online.includes(seat)
  );

/** @param {LiveTable} live */
function helpFields(live) {
  const { viewer, screen: { bundle } } = live, { seat, table } = viewer;
  if (seat === null || table.result) return [];
  const helpers = new Set(table.seats[seat].helpers);
  const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ on) => {
    helpers[on ? "add" : "delete"](name);
    return viewer.call("PATCH", `/seats/${seat}`, { helpers: [...helpers] });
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
function seatItems({ viewer, screen: { client } }) {
  const { match, table, seat, token, presence: { online } } = viewer, { lead, hosting } = client;
  const seats = Object.values(table.seats);

  const inCharge = hosting || !online.includes(table.host) || !!seats[table.host].bot;
  const move = () =>
    openShare(
      t("menu.move"),
      t("menu.move.about"),
      { m: match },
      `#seat=${encodeURIComponent(token ?? "")}`,
    );
  if (table.result) {
    return [
      hosting && confirmedItem("delete", "bin", async () => {
        await client.quit();
        go({}, true);
      }),
    ];
  }
  const STAND_IN = { bot: "normal" };
  return [
    item("move", "phone", move),
    !seats[Number(seat)].bot &&
    confirmedItem(
      "hand_over",
      "robot",
      () => viewer.call("POST", `/seats/${seat}/hand-over`, STAND_IN),
    ),
    ...seats.map((other, number) =>
      inCharge && !other.bot && !online.includes(number) &&
      confirmedItem("replace", "robot", () =>
        lead.call("POST", `/seats/${number}/hand-over`, STAND_IN), {
        name: nameOf(other),
      })
    ),
    inCharge && !table.last_round &&
    confirmedItem("last_round", "moon", () => lead.call("POST", "/last-round", {})),
  ];
}
