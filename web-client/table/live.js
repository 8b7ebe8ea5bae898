/** The table while a match is played or watched: it keeps the screen in step with the server. */

/** @import { GameEvent, View } from "../kit/board.d.ts" */
/** @import { Happening, Viewer, ViewerEvent } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
import { t } from "../kit/i18n.js";
import { kept } from "../net/saved-matches.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/dialog.js";
import { Alerts } from "./alerts.js";
import { CatchUp } from "./catch-up.js";
import { END_DELAY, Handover } from "./handover.js";
import { TableLayout } from "./layout.js";
import { lastSeen, markSeen } from "./seen.js";
import { Tips } from "./tips.js";
import { Tools } from "./tools.js";
import { eventsIn, ownView, publicView } from "./views.js";

/** How long an entry waits for a second seat's copy, which tells what in it is public. */
const COPY_WAIT = 250;

export class LiveTable {
  /** Entries that the viewer has and the screen does not show yet. */
  #unshown = /** @type {Happening[]} */ ([]);
  #copyTimer = 0;
  /** Whether the screen may hold something that only the viewer should see. */
  #exposed = false;
  /** The viewer's hint, and the copy of it that the board was given. */
  #hint = /** @type {Record<"given" | "copy", View["hint"]>} */ ({ given: null, copy: null });
  #ended = false;
  #results = /** @type {Promise<void> | null} */ (null);

  /**
   * @param {MatchScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    const { client, bundle } = this.screen = screen;
    this.signal = signal;
    this.handover = new Handover(client, signal, {
      conceal: () => this.#conceal(),
      refresh: (jumped) => jumped ? this.#jump() : this.show(),
      focus: () => this.layout.focusBoard(),
    });
    this.guided = !!kept(client.match).guided;
    this.tips = new Tips(bundle.info.id, client.match, signal);
    this.layout = new TableLayout(bundle, {
      act: (action) => this.request({ type: "act", action }),
      tip: (key) => this.guided && this.layout.view?.mode === "live" && this.tips.offer(key),
      seatControls: (seat) => this.#coverButton(seat),
    });
    this.tools = new Tools(this);
    this.alerts = new Alerts(this);
    this.catchUp = new CatchUp(this, () => this.#jump());
    const { element } = this.layout;
    element.append(
      this.alerts.overlay,
      this.handover.curtain.element,
      this.tips.element,
      this.alerts.element,
    );
    element.classList.toggle("television", screen.television);
    this.layout.mount(screen.root, signal);
    client.listen((viewer, event) => this.#onEvent(viewer, event), signal);
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.#copyTimer);
      if (this.handover.shared && this.#exposed) this.layout.wipe();
    });
    this.#ended = !!this.viewer.table.result &&
      (lastSeen(client.match) ?? Infinity) >= this.viewer.seq;
    this.#resume();
  }

  /** @returns {Viewer} */
  get viewer() {
    return this.handover.viewer;
  }

  /** @param {Parameters<Viewer["request"]>[0]} request */
  async request(request) {
    if (this.catchUp.running) return false;
    try {
      if (request.type === "act") this.tools.undoneAt = -Infinity;
      return await this.viewer.request(request);
    } catch (error) {
      complain(error);
      return false;
    }
  }

  /** @param {GameEvent[]} [events] */
  show(events = [], jumped = false) {
    if (this.catchUp.running || this.#unshown.length) return;
    const { viewer, layout, handover } = this, { trusted } = handover;
    if (viewer.hint !== this.#hint.given) this.#copyHint();
    const own = ownView(viewer, { hint: this.#hint.copy, guided: this.guided });
    const secret = own.seat !== null && this.screen.bundle.game.secret(own);
    const hidden = this.handover.holder.covered || secret && !trusted;
    const view = hidden ? publicView(own, eventsIn(this.handover.visible(viewer.happenings))) : own;
    handover.updateCurtain(hidden, layout.view?.seat === own.seat && layout.view.legal.length > 0);
    this.#exposed ||= trusted;
    this.tips.moveTo(view);
    layout.show(view, events, jumped, viewer.presence);
    if (!document.hidden) markSeen(viewer.match, view.seq);
    this.#showStatus();
  }

  /** Show the hint again: a board takes a new object as a new wish to see it. */
  repeatHint() {
    this.#copyHint();
    this.show();
  }

  cover() {
    this.catchUp.stop();
    this.handover.cover();
    this.layout.wipe();
    this.#jump();
  }

  openResults(celebrate = false) {
    return this.#results ??= import("./results.js")
      .then(({ openResults }) => this.signal.aborted ? undefined : openResults(this, celebrate))
      .finally(() => this.#results = null);
  }

  #copyHint() {
    const { hint } = this.viewer;
    this.#hint = { given: hint, copy: hint && { ...hint } };
  }

  /** @type {(viewer: Viewer, event: ViewerEvent) => void} */
  #onEvent = (viewer, event) => {
    const { client } = this.screen;
    if (!client.viewers.includes(this.viewer)) return this.handover.switchTo(client.lead);
    if (this.catchUp.running) {
      this.catchUp.mindTheClock();
      return this.#showStatus();
    }
    // Whichever seat's socket first hears that the turn has passed.
    if (event.type === "update" && (viewer === this.viewer || event.seq > this.viewer.seq)) {
      this.handover.holder.follow(/** @type {GameEvent[]} */ (event.events));
      this.#conceal();
    }
    if (viewer !== this.viewer && event.type !== "events") {
      return this.#unshown.length ? this.#advance() : this.#showStatus();
    }
    switch (event.type) {
      case "snapshot":
        // Anything may have happened while the connection was down.
        if (event.seq !== this.layout.view?.seq) this.handover.holder.release();
        return this.#resume();
      case "events":
        this.#rewriteLog();
        return this.show();
      case "update":
        this.#unshown.push({ seq: event.seq, events: /** @type {GameEvent[]} */ (event.events) });
        return this.#advance();
      case "advice":
      case "hint":
        return this.show();
      case "reaction":
      case "cheer":
        import("./reactions.js").then(({ showReaction }) => showReaction(this, event));
        break;
      case "presence":
        this.layout.strip.show(/** @type {View} */ (this.layout.view), false, event);
    }
    this.#showStatus();
  };

  #onVisibility() {
    if (!document.hidden) return this.#resume(false);
    // A shared device that has gone dark may wake in anyone's hands.
    this.handover.holder.release();
    if (this.#conceal()) this.show();
  }

  /** Play what this device has missed, if anything, and then show the present. */
  #resume(jumped = true) {
    const { match, seq } = this.viewer;
    this.#conceal();
    if (this.catchUp.start(lastSeen(match) ?? seq)) {
      this.handover.curtain.show(null);
      this.#showStatus();
    } else if (jumped) this.#jump();
    else this.show();
  }

  #jump() {
    this.#unshown = [];
    this.#conceal();
    this.#rewriteLog();
    this.show([], true);
    this.#noteEnd(0);
  }

  /** Show the entries that have come, as soon as it is known how much of them may be shown. */
  #advance(patient = true) {
    const { viewer, layout } = this, other = this.handover.other;
    if (patient && !this.handover.trusted && other?.connected && other.seq < viewer.seq) {
      this.#copyTimer ||= setTimeout(() => this.#advance(false), COPY_WAIT);
      return this.#showStatus();
    }
    clearTimeout(this.#copyTimer);
    this.#copyTimer = 0;
    const happenings = this.handover.visible(this.#unshown.splice(0));
    for (const one of happenings) layout.log.add(one, namesAt(viewer.table));
    const events = happenings.flatMap((one) => one.events);
    if (events.some(({ type }) => type === "undone")) this.show([], true);
    else this.show(events);
    this.alerts.announce(events);
    this.#noteEnd(END_DELAY);
  }

  /** @param {number} delay Open the results, if the match has just been seen to end. */
  #noteEnd(delay) {
    if (this.#ended || !this.viewer.table.result || this.catchUp.running) return;
    this.#ended = true;
    if (delay) setTimeout(() => this.openResults(true), delay);
    else this.openResults(true);
  }

  /** If the screen shows secrets and no longer may, remove every trace. Says whether it did. */
  #conceal() {
    const { layout } = this;
    if (!this.#exposed || this.handover.trusted || !layout.view) return false;
    this.#exposed = false;
    layout.wipe();
    this.tips.clear();
    const { seq } = layout.view;
    const past = this.handover.visible(this.viewer.happenings.filter((one) => one.seq <= seq));
    layout.log.replace(past, namesAt(layout.view.table));
    layout.show(publicView(layout.view, eventsIn(past)), [], true, this.viewer.presence);
    return true;
  }

  #rewriteLog() {
    const { happenings, table } = this.viewer, next = this.#unshown[0]?.seq ?? Infinity;
    this.layout.log.replace(
      this.handover.visible(happenings.filter(({ seq }) => seq < next)),
      namesAt(table),
    );
  }

  #showStatus() {
    this.tools.show();
    this.alerts.show();
    const busy = this.viewer.pending !== null || this.#unshown.length > 0 || this.catchUp.running;
    this.layout.element.toggleAttribute("data-busy", busy);
    this.handover.followTurn();
  }

  /** @param {number} seat A shared device has this in its bar of tools. */
  #coverButton(seat) {
    if (this.handover.shared || seat !== this.viewer.seat || this.viewer.table.result) return null;
    return button(t("table.cover.long"), () => this.cover(), { icon: "eye", key: "cover-screen" });
  }
}
