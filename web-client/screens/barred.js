/** A spectator whom the host has shut out, until they are let in again. */

/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call } from "../net/api.js";
import { refused } from "../net/refusal.js";
import { button } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { poll } from "../ui/poll.js";
import { go, showScreen } from "../ui/router.js";

const REFRESH = 2000;

/** @type {(route: Route, match: string) => void} Nobody is there to press a television's buttons. */
export const waitToWatch = ({ root, signal }, match) => {
  async function look() {
    /** @type {Summary | null} */
    const summary = await call("GET", `matches/${match}`).catch((error) => {
      if (refused(error, "no_such_match") && !signal.aborted) showScreen();
      return null;
    });
    if (summary?.settings.spectators && !signal.aborted) showScreen();
  }
  const panel = h(
    "section",
    "panel centred",
    h("h1", { role: "alert" }, t("refusal.no_spectators")),
    h("p", null, t("room.barred")),
    button(t("ui.home"), () => go({}), { icon: "home" }),
  );
  fill(root, page(panel));
  poll(look, REFRESH, signal);
};
