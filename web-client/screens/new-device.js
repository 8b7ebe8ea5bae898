/** `#key=…`: takes in the players that another device has shared, once someone here agrees. */

/** @import { Player } from "../net/players.js" */
/** @import { Route } from "../ui/router.js" */
import { fill, h } from "../kit/dom.js";
import { list, loadMoreWords, t } from "../kit/i18n.js";
import { callWithRetry } from "../net/api.js";
import { playersIn, replaceKey } from "../net/keys.js";
import { playerWith, putFirst } from "../net/players.js";
import { refusal } from "../net/refusal.js";
import { avatar, loadFaces } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { identityOf } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { go, rename } from "../ui/router.js";

/** Out of the address and its history, but still here after a change of language. */
let offered = /** @type {Player[]} */ ([]);

/** @param {Route} route */
export default async function newDevice({ root, query }) {
  const match = query.get("m");
  /** @type {Record<string, string>} */
  const destination = match ? { m: match } : {};
  if (location.hash) offered = playersIn(location.hash);
  rename({ ...destination, copy: 1 });
  await Promise.all([loadMoreWords(), loadFaces()]);
  if (!offered.length) throw refusal("bad_key_link");
  const lists = await Promise.all(
    offered.map(({ key }) => callWithRetry("GET", "me/matches", { token: key })),
  );
  const people = offered.map(identityOf), names = list(people.map(({ name }) => name));

  function leave() {
    offered = [];
    go(destination, true);
  }

  /** @param {boolean} alone */
  async function accept(alone) {
    for (const player of [...offered].reverse()) putFirst(playerWith(player.key) ?? player);
    // After a failure, a second tap must not bring back a key that is already replaced.
    while (alone && offered.length) {
      await replaceKey(offered[0].key);
      offered.shift();
    }
    leave();
  }

  fill(
    root,
    page(h(
      "section",
      "panel centred",
      h("div", null, people.map((one) => avatar(one, 72))),
      h("h1", null, t("key.arrive", { names })),
      h("p", null, t("key.arrive.about", { names })),
      lists.every(({ matches }) => !matches.length) && h("p", "error", t("key.no_games")),
      button(t("key.arrive.both"), () => accept(false), { primary: true, key: "accept" }),
      button(t("key.arrive.alone"), () => accept(true), { key: "accept-alone" }),
      button(t("ui.cancel"), leave, { quiet: true, key: "cancel" }),
    )),
  );
}
