/** `?m=CODE&tv=1`: what a screen that a whole room looks at has beyond a spectator's. */

/** @import { MatchScreen } from "./match.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { breadth, t } from "../kit/i18n.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { redrawer } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { fullScreenButton } from "../ui/display.js";
import { publicLink, qrCode, spaced } from "../ui/share.js";

/** @type {(screen: MatchScreen, signal: AbortSignal) => Promise<void>} The waiting room. */
export const showLobby = async ({ root, client, bundle }, signal) => {
  const link = await publicLink({ m: client.match });
  await stylesheet(new URL("../style/television.css", import.meta.url));
  if (signal.aborted) return;
  const players = h("ul", "tv-players"), status = h("p", { role: "status" }), redraw = redrawer();
  function show() {
    const { seats, host } = client.lead.table, all = Object.values(seats);
    const n = Math.max(bundle.info.min_players - all.length, all.filter((s) => s.vacant).length);
    status.textContent = n > 0
      ? t("room.need_more", { n })
      : t("room.wait_for", { name: nameOf(seats[host]) });
    redraw(
      players,
      seats,
      () =>
        all.map((one) =>
          h("li", one.vacant ? "vacant" : null, avatar(one, 160), fitted(nameOf(one)))
        ),
    );
  }
  const address = link.replace(/^https?:\/\/|\/?\?.*/g, "");
  fill(
    root,
    h(
      "main",
      "tv-lobby",
      h("header", null, coverArt(bundle.cover, 160, 160), h("h1", null, bundle.title)),
      h(
        "section",
        "tv-invitation",
        await qrCode(link),
        h("p", null, t("room.scan", { address })),
        h("b", "code", spaced(client.match)),
      ),
      players,
      h("footer", null, status, fullScreenButton()),
    ),
  );
  client.listen(show, signal);
  show();
};

/** @param {string} name Small enough for two lines that break no word. */
function fitted(name) {
  const element = h("span", "tv-name", name), words = name.split(/[ \p{Script=Han}]/u);
  element.style.setProperty("--letters", `${Math.max(breadth(name) / 2, ...words.map(breadth))}`);
  return element;
}
