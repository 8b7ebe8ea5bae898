/** For a page that a whole room looks at: a television, or a projector. */

import { t } from "../kit/i18n.js";
import { button } from "./controls.js";

/** @param {AbortSignal} signal Until then. Only a secure context has a wake lock. */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const take = async () => {
    if (document.hidden || signal.aborted) return;
    // A device that is low on battery says no.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
  };
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", take, { signal });
  signal.addEventListener("abort", () => lock?.release());
  take();
}

/** Null where the browser has no full screen, as on an iPhone. */
export function fullScreenButton(bare = true) {
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return button(t("ui.full_screen"), toggle, { icon: "expand", bare, key: "full-screen" });
}
