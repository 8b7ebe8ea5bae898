/** What can be done with one of my games from its list: put it away, end it or delete it. */

/** @import { MyGame } from "../net/my-games.js" */
/** @import { IconName } from "../ui/icons.js" */
import { h, stylesheet } from "../kit/dom.js";
import { list, loadMoreWords, t } from "../kit/i18n.js";
import { call, callWithRetry } from "../net/api.js";
import { refusal, refused } from "../net/refusal.js";
import { forget, kept } from "../net/saved-matches.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialog.js";

/** @type {(match: string, token: string | null) => Promise<void>} */
export const endGame = (match, token) =>
  callWithRetry("POST", `matches/${match}/end`, { token, body: {} }).catch((error) => {
    throw refused(error, "seat_online") ? refusal("others_present") : error;
  });

/**
 * @param {MyGame} game
 * @param {string} title
 * @param {boolean} isPutAway
 * @param {() => Promise<void>} changed
 */
export async function openGameActions(game, title, isPutAway, changed) {
  await Promise.all([loadMoreWords(), stylesheet(new URL("../style/sheets.css", import.meta.url))]);
  const { match, status, host } = game, tokens = Object.values(game.tokens);
  const owner = game.tokens[host] ?? kept(match).owner;

  /** @type {(key: string, icon: IconName, work: () => unknown, ask?: boolean) => HTMLElement} */
  const item = (key, icon, work, ask) =>
    button(t(`menu.${key}`), async () => {
      if (ask && !await confirmed(t(`menu.${key}`), t(`menu.${key}.about`))) return;
      await work();
      await changed();
      close();
    }, { icon, key });
  const putAway = () =>
    Promise.all(
      tokens.map((token) =>
        callWithRetry("PUT", `matches/${match}/put-away`, { token, body: { put_away: !isPutAway } })
      ),
    );
  async function erase() {
    await call("DELETE", `matches/${match}`, { token: owner });
    forget(match);
  }

  const close = sheet(title, [
    h("p", null, list(namesAt(game))),
    h(
      "div",
      "menu-list",
      tokens.length > 0 && item(isPutAway ? "bring_back" : "put_away", "folder", putAway),
      tokens.length > 0 && !isPutAway && h("small", null, t("menu.put_away.about")),
      !tokens.length && !owner && item("unlist", "close", () => forget(match), true),
      status === "playing" && item("end", "cup", () => endGame(match, tokens[0]), true),
      status !== "playing" && !!owner && item("delete", "bin", erase, true),
    ),
  ]);
}
