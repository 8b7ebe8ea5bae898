import { stylesheet } from "./kit/dom.js";
import { loadWords } from "./kit/i18n.js";
import "./kit/input.js";
import { applyTheme } from "./kit/palette.js";
import { players, restorePlayers } from "./net/players.js";
import { complain } from "./ui/dialog.js";
import { showError } from "./ui/error.js";
import { startRouter } from "./ui/router.js";

// Every tap's handler may just throw: the player is told why, here.
addEventListener("unhandledrejection", (event) => {
  if (complain(event.reason)) event.preventDefault();
});

/** @param {URLSearchParams} query */
function pickScreen(query) {
  if (players().some(({ alerts }) => alerts)) {
    import("./net/push.js").then(({ renewAlerts }) => renewAlerts());
  }
  if (query.has("copy") || location.hash.startsWith("#key=")) {
    return import("./screens/new-device.js");
  }
  if (query.has("club")) return import("./club/screen.js");
  if (query.has("m")) return import("./screens/match.js");
  if (query.has("progress")) return import("./progress/screen.js");
  if (query.has("setup")) return import("./screens/setup.js");
  return import("./screens/home.js");
}

export async function start() {
  applyTheme();
  await Promise.all([
    stylesheet(new URL("./style/base.css", import.meta.url)),
    stylesheet(new URL("./style/controls.css", import.meta.url)),
    loadWords(),
    restorePlayers(),
  ]);
  startRouter(pickScreen, showError);
}
