/** Choices that belong to this device. */

import { h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { applyTheme } from "../kit/palette.js";
import { canSpeak, sound, speak } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { button, field } from "./controls.js";
import { sheet } from "./dialog.js";
import { showScreen } from "./router.js";

export function deviceFields() {
  /** @type {<T>(name: string, usual: T, then: () => unknown, choices?: (T | [T, string])[]) => HTMLElement} */
  const choice = (name, usual, then, choices) =>
    field(`ui.${name}`, recall(name, usual), (value) => {
      remember(name, value);
      then();
    }, choices);
  return [
    choice("sound", true, () => sound("pop")),
    canSpeak && choice("speech", false, () => speak(t("ui.speech"))),
    choice("theme", "auto", applyTheme, ["auto", "light", "dark"]),
    choice("language", language, showScreen, ["en", "zh"]),
  ];
}

export function openDevice() {
  async function showPlayers() {
    const { openPlayers } = await import("./players.js");
    close();
    await openPlayers();
  }
  const close = sheet(t("ui.device"), [
    button(t("ui.players"), showPlayers, { icon: "people", key: "players" }),
    h("div", null, deviceFields()),
  ]);
}
