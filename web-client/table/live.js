/** The table while a match is played or watched: whose view is on the screen, and when. */

/** @import { GameEvent, View } from "../kit/board.d.ts" */
/** @import { Happening, Viewer, ViewerEvent } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
/** @import { Drawn } from "./curtain.js" */
import { t } from "../kit/i18n.js";
import { sound, vibrate } from "../kit/sound.js";
import { kept } from "../net/saved-matches.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/dialog.js";
import { Alerts } from "./alerts.js";
import { CatchUp } from "./catch-up.js";
import { Curtain } from "./curtain.js";
import { Holder, inCommon } from "./holder.js";
import { TableLayout } from "./layout.js";
import { lastSeen, markSeen } from "./seen.js";
import { Tips } from "./tips.js";
import { Tools } from "./tools.js";
import { canMove, eventsIn, ownView, publicView } from "./views.js";

/** Long enough to see how a turn, or the game, ended. */
const END_DELAY = 1400;
/** How long an entry waits for a second seat's copy, which tells what in it is public. */
const COPY_WAIT = 250;

export class LiveTable {
  #holder = new Holder();
  #curtain = new Curtain((seat) => this.#lift(seat));
  /** Runs from the start of a turn at this device until the device is offered to its player. */
  #passTimer = 0;
  #lastDue = /** @type {Viewer | undefined} */ (undefined);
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
    this.#lastDue = this.#due;
    /** Whose view the screen has, or would have but for its secrets. */
    this.viewer = this.#lastDue ?? client.lead;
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
      this.alerts.paused,
      this.#curtain.element,
      this.tips.element,
      this.alerts.element,
    );
    element.classList.toggle("television", screen.television);
    this.layout.mount(screen.root, signal);
    client.listen((viewer, event) => this.#onEvent(viewer, event), signal);
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    signal.addEventListener("abort", () => {
      [this.#passTimer, this.#copyTimer].forEach(clearTimeout);
      if (this.shared && this.#exposed) this.layout.wipe();
    });
    this.#ended = !!this.viewer.table.result &&
      (lastSeen(client.match) ?? Infinity) >= this.viewer.seq;
    this.#resume();
    if (this.#lastDue) sound("turn");
  }

  /** Whether several people play at this device. */
  get shared() {
    return this.screen.client.viewers.length > 1;
  }

  /** Whether the screen may show what only `viewer` should see. */
  get trusted() {
    const { seat, covered } = this.#holder;
    return !covered && (!this.shared || seat === this.viewer.seat || !!this.viewer.table.result);
  }

  get covered() {
    return this.#holder.covered;
  }

  /** The person at this device whose turn it is. */
  get #due() {
    return this.screen.client.viewers.find(canMove);
  }

  /** The other seat at this device that has heard the most. @returns {Viewer | undefined} */
  get #other() {
    const others = this.screen.client.viewers.filter((one) => one !== this.viewer);
    return others.sort((a, b) => b.seq - a.seq)[0];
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
    const { viewer, layout, trusted } = this;
    if (viewer.hint !== this.#hint.given) this.#copyHint();
    const own = ownView(viewer, { hint: this.#hint.copy, guided: this.guided });
    const secret = own.seat !== null && this.screen.bundle.game.secret(own);
    const hidden = this.#holder.covered || secret && !trusted;
    const view = hidden ? publicView(own, eventsIn(this.#visible(viewer.happenings))) : own;
    this.#updateCurtain(hidden);
    this.#exposed ||= secret && !hidden;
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
    this.#holder.cover();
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

  /** @param {Happening[]} happenings The viewer's. As much of them as the screen may tell. */
  #visible(happenings) {
    return this.trusted ? happenings : inCommon(happenings, this.#other?.happenings ?? []);
  }

  /** @type {(viewer: Viewer, event: ViewerEvent) => void} */
  #onEvent = (viewer, event) => {
    const { client } = this.screen;
    if (!client.viewers.includes(this.viewer)) return this.#switchTo(client.lead, null);
    if (this.catchUp.running) return this.#showStatus();
    if (viewer !== this.viewer && event.type !== "events") {
      return this.#unshown.length ? this.#advance() : this.#showStatus();
    }
    switch (event.type) {
      case "snapshot":
        // Anything may have happened while the connection was down.
        if (event.seq !== this.layout.view?.seq) this.#holder.release();
        return this.#resume();
      case "events":
        this.#rewriteLog();
        return this.show();
      case "update": {
        const events = /** @type {GameEvent[]} */ (event.events);
        this.#holder.follow(events);
        this.#conceal();
        this.#unshown.push({ seq: event.seq, events });
        return this.#advance();
      }
      case "advice":
      case "hint":
        return this.show();
      case "reaction":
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
    this.#holder.release();
    if (this.#conceal()) this.show();
  }

  /** Play what this device has missed, if anything, and then show the present. */
  #resume(jumped = true) {
    const { match, seq } = this.viewer;
    this.#conceal();
    if (this.catchUp.start(lastSeen(match) ?? seq)) {
      this.#curtain.show(null);
      this.layout.element.classList.remove("veiled");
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
    const { viewer, layout } = this, other = this.#other;
    if (patient && !this.trusted && other?.connected && other.seq < viewer.seq) {
      this.#copyTimer ||= setTimeout(() => this.#advance(false), COPY_WAIT);
      return this.#showStatus();
    }
    clearTimeout(this.#copyTimer);
    this.#copyTimer = 0;
    const happenings = this.#visible(this.#unshown.splice(0));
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
    if (!this.#exposed || this.trusted || !layout.view) return false;
    this.#exposed = false;
    layout.wipe();
    this.tips.clear();
    const { seq } = layout.view;
    const past = this.#visible(this.viewer.happenings.filter((one) => one.seq <= seq));
    layout.log.replace(past, namesAt(layout.view.table));
    layout.show(publicView(layout.view, eventsIn(past)), [], true, this.viewer.presence);
    return true;
  }

  #rewriteLog() {
    const { happenings, table } = this.viewer, next = this.#unshown[0]?.seq ?? Infinity;
    this.layout.log.replace(
      this.#visible(happenings.filter(({ seq }) => seq < next)),
      namesAt(table),
    );
  }

  #showStatus() {
    this.tools.show();
    this.alerts.show();
    const busy = this.viewer.pending !== null || this.#unshown.length > 0 || this.catchUp.running;
    this.layout.element.toggleAttribute("data-busy", busy);
    this.#notePlayerDue();
  }

  /** Chime as a turn comes to this device, and pass the device once the last move has been seen. */
  #notePlayerDue() {
    const due = this.#due, arrived = due && due !== this.#lastDue;
    if (due && !this.#lastDue) {
      sound("turn");
      vibrate(40);
    }
    this.#lastDue = due;
    if (!due || due === this.viewer && (!arrived || this.trusted)) return;
    this.#passTimer ||= setTimeout(() => {
      this.#passTimer = 0;
      const next = this.#due ?? this.viewer;
      if (next === this.viewer) return this.show();
      this.#switchTo(next, null);
      if (this.#curtain.element.hidden) sound("turn");
    }, END_DELAY);
  }

  /**
   * @param {Viewer} viewer
   * @param {number | null} holder
   */
  #switchTo(viewer, holder) {
    this.#holder.release();
    this.#conceal();
    this.viewer = viewer;
    if (holder !== null) this.#holder.take(holder);
    this.#jump();
  }

  /** @param {number | null} seat */
  #lift(seat) {
    const viewer = seat === null ? undefined : this.screen.client.at(seat);
    if (!viewer) this.#holder.take(null);
    this.#switchTo(viewer ?? this.viewer, viewer ? seat : null);
    this.layout.focusBoard();
  }

  /** @param {boolean} hidden Whether the board is given less than the viewer's own view. */
  #updateCurtain(hidden) {
    this.#notePlayerDue();
    const { viewer, shared } = this;
    /** @type {(one: Viewer) => Drawn["seats"][number]} */
    const seated = ({ seat }) => [Number(seat), viewer.table.seats[Number(seat)]];
    /** @type {Drawn | null} */
    let drawn = null;
    if (shared && hidden && canMove(viewer) && !this.#passTimer) {
      // Someone who was playing a moment ago has the device already.
      const { seat, legal } = this.layout.view ?? {};
      const playing = seat === viewer.seat && legal?.length ||
        this.#curtain.isPrivateTo(viewer.seat);
      drawn = { why: playing ? "private" : "pass", seats: [seated(viewer)] };
    } else if (this.#holder.covered) {
      drawn = { why: "covered", seats: shared ? this.screen.client.viewers.map(seated) : [] };
    }
    this.layout.element.classList.toggle("veiled", !!drawn);
    this.#curtain.show(drawn);
  }

  /** @param {number} seat A shared device has this in its bar of tools. */
  #coverButton(seat) {
    if (this.shared || seat !== this.viewer.seat || this.viewer.table.result) return null;
    return button(t("table.cover.long"), () => this.cover(), { icon: "eye", key: "cover-screen" });
  }
}
