/** "Since you were away": the moves that this device missed, played quickly on the live board. */

/** @import { Moment } from "../replay/moments.js" */
/** @import { LiveTable } from "./live.js" */
import { t } from "../kit/i18n.js";
import { clamp } from "../kit/motion.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";

/** All of it takes about this long, within the limits of one move's time. */
const TOTAL = 8000, FASTEST = 350, SLOWEST = 900;
/** A history that takes longer to fetch is not worth the wait. */
const PATIENCE = 4000;
/** With less than this on the turn's clock, the present matters more. */
const HURRY = 30_000;

export class CatchUp {
  /** Stands for the current run, so that a late answer can tell that it was skipped. */
  #run = /** @type {object | null} */ (null);
  #timer = 0;
  #skip = button(t("table.skip"), () => this.stop(), { icon: "last", key: "skip-missed" });

  /**
   * @param {LiveTable} live
   * @param {() => void} done Shows the present.
   */
  constructor(live, done) {
    this.live = live;
    this.done = done;
    const { layout, signal } = live;
    this.#skip.hidden = true;
    this.#skip.dataset.guarded = "";
    layout.badges.after(this.#skip);
    layout.root.addEventListener("pointerup", () => this.stop());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop(), { signal });
    signal.addEventListener("abort", () => this.#end());
  }

  get running() {
    return this.#run !== null;
  }

  /** @param {number} seen The last entry that was shown. Says whether there is catching up to do. */
  start(seen) {
    const { seat, seq, table, pending } = this.live.viewer;
    if (this.running) return true;
    const wanted = seat !== null && seen < seq && !table.result && !pending && !document.hidden;
    if (!wanted || this.#hurried || this.live.handover.holder.covered) return false;
    const run = this.#run = {};
    this.#timer = setTimeout(() => this.stop(), PATIENCE);
    this.#load(seen).then(
      (play) => this.#run === run && play(),
      () => this.#run === run && this.stop(),
    );
    return true;
  }

  /** The time that is left arrives after the table does. */
  mindTheClock() {
    if (this.#hurried) this.stop();
  }

  get #hurried() {
    return !!this.live.handover.due && (this.live.viewer.remaining ?? Infinity) < HURRY;
  }

  stop() {
    if (!this.running) return;
    const hadFocus = document.activeElement === this.#skip;
    this.#end();
    this.done();
    if (hadFocus) this.live.layout.focusBoard();
  }

  #end() {
    clearTimeout(this.#timer);
    this.#run = null;
    this.#skip.hidden = true;
    this.live.layout.prompt.caption = null;
  }

  /** @param {number} seen */
  async #load(seen) {
    const { screen, layout } = this.live;
    const { loadMoments, missed, viewAt } = await import("../replay/history.js");
    const { moments, seat } = await loadMoments(screen);
    const first = missed(moments, seen, screen.client.viewers.map((one) => one.seat));
    const beat = clamp(TOTAL / (moments.length - first), FASTEST, SLOWEST);
    const names = namesAt(this.live.viewer.table);
    /** @param {number} index */
    const show = (index) => {
      /** @type {Moment | undefined} */
      const moment = moments[index];
      if (!moment) return this.stop();
      const jumped = index < first || moment.undone;
      if (index < first) layout.log.replace(moments.slice(0, first), names);
      else layout.log.add(moment, names);
      const view = viewAt(moments, index, seat ?? "table", "review");
      layout.show(view, jumped ? [] : moment.events, jumped, this.live.viewer.presence);
      this.#timer = setTimeout(() => show(index + 1), beat);
    };
    return () => {
      clearTimeout(this.#timer);
      if (first === moments.length) return this.stop();
      this.#skip.hidden = false;
      if (document.activeElement === document.body) this.#skip.focus();
      layout.prompt.caption = t("table.missed");
      show(first - 1);
    };
  }
}
