/** The table while a match is played or watched. */

/** @import { GameEvent, View } from "../kit/board.d.ts" */
/** @import { News, Viewer } from "../net/viewer.js" */
/** @import { MatchScreen } from "../screens/match.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sound, speak, vibrate } from "../kit/sound.js";
import { kept } from "../net/keyring.js";
import { avatar, nameOf, namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { Alerts } from "./alerts.js";
import { eventsIn, TableLayout } from "./layout.js";
import { Tips } from "./tips.js";
import { Tools } from "./tools.js";

/** Long enough to see how a turn, or the game, ended. */
const AFTERGLOW = 1400;

export class LiveTable {
  /** On a shared device, the seat that has lifted the curtain. */
  #holder = /** @type {Viewer | null} */ (null);
  #curtain = h("div", "curtain");
  #passing = 0;
  #wasMyTurn = false;

  /**
   * @param {MatchScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    const { client, bundle } = this.screen = screen;
    this.signal = signal;
    /** Whose eyes the screen has. */
    this.viewer = this.#due() ?? client.lead;
    this.guided = !!kept(client.match).guided;
    this.tips = new Tips(bundle.info.id, client.match);
    this.layout = new TableLayout(bundle, {
      act: (action) => this.request({ type: "act", action }),
      tip: (key) => this.guided && this.layout.view?.mode === "live" && this.tips.offer(key),
    });
    this.tools = new Tools(this);
    this.alerts = new Alerts(this);
    this.layout.element.append(this.#curtain, this.tips.element, this.alerts.element);
    this.layout.element.classList.toggle("television", screen.television);
    this.layout.mount(screen.root, signal);
    client.listen((viewer, news) => this.#hear(viewer, news), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#passing));
    this.#jump();
  }

  /** Whether the screen may show what only `viewer` should see. */
  get #trusted() {
    return this.screen.client.viewers.length === 1 || this.#holder === this.viewer ||
      this.viewer.table.status === "finished";
  }

  /** @param {Parameters<Viewer["request"]>[0]} request */
  async request(request) {
    try {
      if (request.type === "act") {
        this.tips.next();
        this.tools.undoneAt = -Infinity;
      }
      return await this.viewer.request(request);
    } catch (error) {
      complain(error);
      return false;
    }
  }

  /** @param {GameEvent[]} [events] */
  show(events = [], jumped = false) {
    const { viewer, layout } = this;
    let view = this.#view();
    const drawn = !this.#trusted && this.screen.bundle.game.secret(view);
    if (drawn) view = { ...view, ...ONLOOKER };
    this.#drawCurtain(drawn);
    layout.show(view, events, jumped, viewer.presence);
    this.#status();
  }

  async openResults(celebrate = false) {
    const { openResults } = await import("./results.js");
    if (!this.signal.aborted) openResults(this, celebrate);
  }

  /** @returns {View} */
  #view() {
    const { seq, table, seat, legal, advice, advised, hint, happenings } = this.viewer;
    const player = seat === null ? null : table.seats[seat];
    return {
      mode: player ? "live" : "spectator",
      seq,
      table,
      game: table.game,
      seat,
      mine: this.viewer.private?.game ?? (player && {}),
      hands: null,
      legal: player?.bot ? [] : legal,
      advice,
      advised,
      hint,
      helpers: player?.helpers ?? [],
      events: eventsIn(happenings),
      guided: this.guided,
    };
  }

  /** @type {(viewer: Viewer, news: News) => void} */
  #hear = (viewer, news) => {
    if (!this.screen.client.viewers.includes(this.viewer)) {
      return this.#pass(this.screen.client.lead);
    }
    if (viewer !== this.viewer) return this.#status();
    switch (news.type) {
      case "snapshot":
        return this.#jump();
      case "events":
        this.layout.log.replace(viewer.happenings, namesAt(viewer.table));
        return this.show();
      case "update":
        return this.#advance(/** @type {GameEvent[]} */ (news.events));
      case "advice":
      case "hint":
        return this.show();
      case "reaction":
        import("./reactions.js").then(({ showReaction }) => showReaction(this, news));
        break;
      case "presence":
        this.layout.strip.show(/** @type {View} */ (this.layout.view), false, news);
    }
    this.#status();
  };

  #jump() {
    this.layout.log.replace(this.viewer.happenings, namesAt(this.viewer.table));
    this.show([], true);
  }

  /** @param {GameEvent[]} events */
  #advance(events) {
    const { seq, table } = this.viewer;
    const happened = (/** @type {string} */ type) => events.some((event) => event.type === type);
    this.layout.log.add({ seq, events }, namesAt(table));
    if (happened("undone")) this.show([], true);
    else this.show(events);
    this.alerts.proclaim(events);
    if (happened("finished")) setTimeout(() => this.openResults(true), AFTERGLOW);
  }

  #status() {
    const { viewer, layout } = this;
    this.tools.show();
    this.alerts.show();
    layout.element.toggleAttribute("data-busy", viewer.pending !== null);
    const due = this.#due();
    if (due && !this.#wasMyTurn) {
      sound("turn");
      vibrate(40);
    }
    this.#wasMyTurn = !!due;
    if (!due || due === viewer) return;
    this.#passing ||= setTimeout(() => this.#pass(this.#due() ?? this.viewer), AFTERGLOW);
  }

  /** The person at this device whose turn it is. */
  #due() {
    return this.screen.client.viewers.find(({ seat, table, legal }) =>
      seat !== null && legal.length && !table.seats[seat].bot
    );
  }

  /** @param {Viewer} viewer */
  #pass(viewer) {
    this.#passing = 0;
    if (viewer === this.viewer) return;
    this.viewer = viewer;
    this.#holder = null;
    this.#jump();
    if (this.#curtain.hidden) sound("turn");
  }

  /** @param {boolean} drawn */
  #drawCurtain(drawn) {
    const { viewer } = this, curtain = this.#curtain;
    const seat = drawn ? String(viewer.seat) : "";
    if (curtain.dataset.seat === seat) return;
    curtain.dataset.seat = seat;
    curtain.hidden = !drawn;
    this.layout.element.classList.toggle("veiled", drawn);
    if (!drawn) return fill(curtain);
    const player = viewer.table.seats[seat], name = nameOf(player);
    const lift = button(t("table.its_me", { name }), () => {
      this.#holder = viewer;
      this.show([], true);
      /** @type {HTMLElement | null} */ (this.layout.root.querySelector(".stage"))?.focus();
    }, { icon: "eye", primary: true, key: "lift" });
    const leave = button(t("ui.home"), () => go({}), { quiet: true });
    fill(curtain, avatar(player, 128), h("h2", null, t("table.pass_to", { name })), lift, leave);
    lift.focus();
    speak(t("table.pass_to", { name }));
  }
}

/** @type {Partial<View>} */
const ONLOOKER = {
  mode: "spectator",
  seat: null,
  mine: null,
  legal: [],
  advice: null,
  hint: null,
  helpers: [],
  events: [],
};
