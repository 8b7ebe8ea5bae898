/** The sheet of this device's players: their names, alerts and keys. */

/** @import { Player } from "../net/players.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { list, loadMoreWords, t } from "../kit/i18n.js";
import { keyFragment, replaceKey, settleKeys } from "../net/keys.js";
import { changePlayer, playerFor, players, putFirst, savePlayers } from "../net/players.js";
import { canPush, renewAlerts, setAlerts } from "../net/push.js";
import { avatar, loadFaces } from "./avatar.js";
import { button, field } from "./controls.js";
import { confirmed, notice, sheet } from "./dialog.js";
import { askIdentity, identityOf } from "./identity.js";
import { showScreen } from "./router.js";
import { openShare } from "./share.js";

/**
 * A link that copies these players' keys to another device.
 * @param {Player[]} some
 * @param {Record<string, string>} [query] Where it leads afterwards.
 */
export function shareKeys(some, query = {}) {
  const names = list(some.map((player) => identityOf(player).name));
  return openShare(t("key.copy"), t("key.copy.about", { names }), query, keyFragment(some));
}

/** @type {(on: boolean, key: () => string | Promise<string>) => HTMLElement} */
export const alertsField = (on, key) =>
  canPush
    ? field("players.alerts", on, (wanted) => setAlerts(key, wanted))
    : h("p", null, h("small", null, t("players.no_alerts")));

export async function openPlayers() {
  await Promise.all([
    loadMoreWords(),
    loadFaces(),
    stylesheet(new URL("../style/sheets.css", import.meta.url)),
    // So that a key stands for all of its player's games.
    settleKeys(),
  ]);
  const body = h("div", "menu-list");
  const add = () =>
    askIdentity(t("players.add"), {
      action: t("ui.save"),
      oneTap: true,
      submit(who) {
        putFirst(playerFor(who, players().filter(({ name }) => !name).map(({ key }) => key)));
        draw();
      },
    });
  function draw() {
    const all = players();
    fill(
      body,
      h("p", null, h("small", null, t(all.length ? "players.about" : "players.none"))),
      all.map((player, index) => playerPart(player, index, draw)),
      button(t("players.add"), add, { icon: "plus", key: "add-player" }),
      all.length > 1 &&
        button(t("key.copy_all"), () => shareKeys(all), { icon: "phone", key: "copy-all" }),
    );
  }
  draw();
  const before = JSON.stringify(players());
  // The screen behind shows these players' games and seats.
  const closed = () =>
    queueMicrotask(() => {
      if (behind?.isConnected && JSON.stringify(players()) !== before) showScreen();
    });
  const behind = document.querySelector("#app > .screen");
  sheet(t("ui.players"), body, { closed });
}

/** @type {(player: Player, index: number, redraw: () => void) => HTMLElement} */
const playerPart = (player, index, redraw) => {
  const { key } = player, who = identityOf(player);
  /** @type {(words: string, icon: import("./icons.js").IconName, work: () => unknown) => HTMLElement} */
  const item = (words, icon, work) =>
    button(t(words, who), work, { icon, key: `${words}.${index}` });
  /** @type {typeof item} */
  const confirmedItem = (words, icon, work) =>
    item(words, icon, async () => {
      if (!await confirmed(t(words, who), t(`${words}.about`, who))) return;
      await work();
      redraw();
    });
  const rename = () =>
    askIdentity(t("room.rename"), {
      action: t("ui.save"),
      known: who,
      submit(changed) {
        changePlayer(key, changed);
        redraw();
      },
    });
  async function shutOut() {
    await replaceKey(key);
    renewAlerts();
    notice(t("key.shut_out.done"));
  }
  return h(
    "details",
    { class: "player", open: !index },
    h("summary", { "data-key": `player.${index}` }, avatar(who, 40), h("b", "what", who.name)),
    h(
      "div",
      "menu-list",
      index > 0 && item("players.choose", "play", () => {
        putFirst(player);
        redraw();
      }),
      alertsField(!!players()[index].alerts, () => key),
      item("key.copy", "phone", () => shareKeys([player])),
      item("room.rename", "smile", rename),
      confirmedItem("key.shut_out", "lock", shutOut),
      confirmedItem("players.remove", "bin", async () => {
        if (players()[index].alerts) await setAlerts(() => key, false);
        savePlayers(players().filter((one) => one.key !== key));
      }),
    ),
  );
};
