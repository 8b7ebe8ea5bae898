/** The bar of buttons under a live table. */

/** @import { IconName } from "../ui/icons.js" */
/** @import { LiveTable } from "./live.js" */
import { t } from "../kit/i18n.js";
import { DOUBLE_TAP } from "../kit/presses.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/dialog.js";
import { isPaused } from "./views.js";

export class Tools {
  /** When undo was last tapped, unless a move has come since. */
  undoneAt = -Infinity;

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
    /** @type {(key: string, icon: IconName, work: () => unknown) => HTMLButtonElement} */
    const tool = (key, icon, work) => button(t(`table.${key}`), work, { icon, key });
    const { info, title, rules } = live.screen.bundle;
    this.buttons = {
      menu: tool("menu", "menu", async () => (await import("./menu.js")).openMenu(live)),
      rules: tool(
        "rules",
        "book",
        async () => (await import("../ui/rules.js")).openRules(info.id, title, rules),
      ),
      react: tool(
        "react",
        "smile",
        async () => (await import("./reactions.js")).openReactions(live),
      ),
      cover: tool("cover", "eye", () => live.cover()),
      restart: tool("restart", "restart", () => this.#undo(true)),
      undo: tool("undo", "undo", () => this.#undo(false)),
      hint: tool("hint", "bulb", () => this.#hint()),
      replay: tool("replay", "play", () => live.screen.lookBack()),
      results: tool("results", "cup", () => live.openResults()),
    };
    live.layout.tools.append(...Object.values(this.buttons));
    if (!live.screen.television) return;
    import("../ui/display.js").then(({ fullScreenButton }) =>
      live.layout.tools.append(fullScreenButton(false) ?? "")
    );
  }

  show() {
    const { table, seat } = this.live.viewer;
    const { react, cover, restart, undo, hint, replay, results } = this.buttons;
    const playing = seat !== null && table.status === "playing";
    react.hidden = seat === null &&
      (this.live.screen.television || table.settings.cheers === false);
    /** @type {Element} */ (react.lastChild).textContent = t(
      seat === null ? "table.cheer" : "table.react",
    );
    cover.hidden = !playing || !this.live.handover.shared;
    this.live.layout.tools.classList.toggle("many", !cover.hidden);
    // With no secret on show, the curtain is the way to one's own view.
    const open = this.live.handover.trusted || this.#myTurn;
    /** @type {Element} */ (cover.lastChild).textContent = t(
      open ? "table.cover" : "table.my_view",
    );
    undo.hidden = restart.hidden = !playing || !table.settings.undo;
    hint.hidden = !playing || !table.settings.hints;
    replay.hidden = playing || this.live.screen.television && !table.result;
    results.hidden = !table.result;
    for (const one of [undo, restart]) {
      one.setAttribute("aria-disabled", String(!!this.#whyNoUndo()));
    }
    hint.setAttribute("aria-disabled", String(!this.#myTurn));
  }

  get #myTurn() {
    return !!this.live.layout.view?.legal.length;
  }

  #whyNoUndo() {
    const mine = this.live.viewer.private;
    if (isPaused(this.live.viewer.table)) return "table.paused";
    if (!this.#myTurn) return "table.no_undo.turn";
    return mine?.undo ? null : `table.no_undo.${mine?.undo_barrier ?? "nothing"}`;
  }

  /** @param {boolean} all */
  #undo(all) {
    if (performance.now() - this.undoneAt < DOUBLE_TAP) return;
    const why = this.#whyNoUndo();
    if (why) return notice(t(why));
    this.undoneAt = performance.now();
    return this.live.request({ type: "undo", all });
  }

  #hint() {
    if (isPaused(this.live.viewer.table)) return notice(t("table.paused"));
    if (!this.#myTurn) return notice(t("refusal.not_your_turn"));
    if (this.live.viewer.hint) return this.live.repeatHint();
    return this.live.request({ type: "ask_hint" });
  }
}
