/** `?m=CODE`: finds this device's place at a match, then shows the room, the table or the replay. */

/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { ViewerEvent, Viewer } from "../net/viewer.js" */
/** @import { Route } from "../ui/router.js" */
import { loadBundle } from "../games/registry.js";
import { h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { callWithRetry } from "../net/api.js";
import { dropToken, forget, keep, keepToken, kept } from "../net/saved-matches.js";
import { MatchClient } from "../net/client.js";
import { refused } from "../net/refusal.js";
import { LiveTable } from "../table/live.js";
import { loadFaces } from "../ui/avatar.js";
import { closeSheets, complain, notice } from "../ui/dialog.js";
import { showError } from "../ui/error.js";
import { go, rename, showScreen } from "../ui/router.js";

/** @param {Route} route */
export default async function match(route) {
  const { query, signal } = route;
  const television = query.has("tv");
  const summary = await findMatch(query.get("m") ?? "");
  const [bundle] = await Promise.all([
    loadBundle(summary.game_id, summary.rules),
    loadFaces(),
    stylesheet(new URL("../style/strip.css", import.meta.url)),
    stylesheet(new URL("../style/table.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  const tokens = television ? [] : kept(summary.match).tokens;
  const watching = television || query.has("watch") || query.has("at") || !!summary.result;
  if (!tokens.length && !(watching && summary.settings.spectators)) {
    const { offerSeats } = await import("./join.js");
    if (await offerSeats(route, summary, bundle)) return;
  }
  if (tokens.length) keep(summary.match);
  if (!signal.aborted) {
    new MatchScreen(route, new MatchClient(summary.match, tokens, signal), bundle, television);
  }
}

/**
 * The match's summary. A token in the address's fragment is taken in, and wiped from sight.
 * @param {string} typed
 * @returns {Promise<Summary>}
 */
async function findMatch(typed) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  const path = `matches/${encodeURIComponent(typed)}`;
  try {
    /** @type {Summary} */
    const summary = await callWithRetry("GET", path, { token });
    if (!token) return summary;
    rename({ m: summary.match });
    if (summary.seat === undefined) notice(t("refusal.bad_token"));
    else keepToken(summary.match, token);
    return summary;
  } catch (error) {
    if (refused(error, "no_such_match")) forget(typed);
    throw error;
  }
}

export class MatchScreen {
  root = h("div", "screen", h("div", "spinner"));
  #trouble = h("p", { class: "trouble", role: "status" });
  #scene = "";
  #sceneLifetime = new AbortController();
  #live = /** @type {LiveTable | null} */ (null);

  /**
   * @param {Route} route
   * @param {MatchClient} client
   * @param {Bundle} bundle
   * @param {boolean} television
   */
  constructor(route, client, bundle, television) {
    this.route = route;
    this.client = client;
    this.bundle = bundle;
    this.television = television;
    route.root.replaceChildren(this.root, this.#trouble);
    client.listen((viewer, event) => this.#onEvent(viewer, event), route.signal);
    route.signal.addEventListener("abort", () => this.#sceneLifetime.abort());
  }

  /** @param {URLSearchParams} [moment] Where to open the replay, and through whose eyes. */
  async lookBack(moment) {
    const { Replay } = await import("../replay/replay.js");
    // A link opened on a shared device may be in anyone's hands, so it shows a spectator's past.
    const { viewers } = this.client;
    const viewer = this.#live?.viewer ?? (viewers.length === 1 ? viewers[0] : null);
    const replay = await Replay.load(this, viewer, moment);
    if (!this.route.signal.aborted) replay.mount(this.#enter("replay"));
  }

  showTable() {
    this.#live = new LiveTable(this, this.#enter("table"));
  }

  /** @param {string} scene */
  #enter(scene) {
    this.#sceneLifetime.abort();
    closeSheets();
    this.#scene = scene;
    this.#sceneLifetime = new AbortController();
    return this.#sceneLifetime.signal;
  }

  /** @type {(viewer: Viewer, event: ViewerEvent) => void} */
  #onEvent = (viewer, event) => {
    const { client } = this;
    if (event.type === "ended" && client.viewers.includes(viewer)) {
      return this.#end(viewer, event.why);
    }
    const lost = client.viewers.some(({ connected }) => !connected);
    const stalled = client.viewers.some((one) => one.stalled);
    const trouble = lost ? t("net.reconnecting") : stalled ? t("net.stalled") : "";
    if (this.#trouble.textContent !== trouble) this.#trouble.textContent = trouble;
    if (client.viewers.some(({ seq }) => !seq)) return;
    const { table, presence } = client.lead;
    const myTurn = client.at(table.turn) && !table.seats[String(table.turn)].bot;
    document.title = `${
      myTurn ? `● ${t("table.your_turn")} · ` : ""
    }${this.bundle.title} · Zootable`;
    if (this.television && presence.rematch && event.type === "presence") {
      return go({ m: presence.rematch, tv: 1 }, true);
    }
    const open = client.viewers.map((one) => one.table.status === "open");
    if (open.every(Boolean) && this.#scene !== "room") this.#showRoom();
    else if (!open.some(Boolean) && ["", "room"].includes(this.#scene)) this.#arrive();
  };

  async #showRoom() {
    const signal = this.#enter("room");
    const { WaitingRoom } = await import("./waiting-room.js");
    if (!signal.aborted) new WaitingRoom(this, signal);
  }

  #arrive() {
    const { query } = this.route;
    if (query.has("at")) {
      this.#enter("replay");
      this.lookBack(query).catch((error) => {
        complain(error);
        this.showTable();
      });
    } else {
      this.showTable();
      if (this.client.lead.table.result) this.#live?.openResults();
    }
  }

  /** @type {(viewer: Viewer, why: unknown) => void} */
  #end = ({ match, token }, why) => {
    this.#enter("ended");
    if (refused(why, "no_such_match")) forget(match);
    if (!refused(why, "bad_token")) return showError(this.route.root, why);
    dropToken(match, token);
    complain(why);
    showScreen();
  };
}
