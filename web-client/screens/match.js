/** `?m=CODE`: finds this device's place at a match, then shows the room, the table or the replay. */

/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { ViewerEvent, Viewer } from "../net/viewer.js" */
/** @import { Route } from "../ui/router.js" */
import { loadBundle } from "../games/registry.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { remember } from "../kit/storage.js";
import { callWithRetry } from "../net/api.js";
import { forget, keepToken, kept } from "../net/saved-matches.js";
import { keys } from "../net/players.js";
import { MatchClient } from "../net/client.js";
import { refused } from "../net/refusal.js";
import { lookUp, seatTokens } from "../net/seats.js";
import { openEarly } from "../net/socket.js";
import { LiveTable } from "../table/live.js";
import { loadTableStyles } from "../table/styles.js";
import { loadFaces } from "../ui/avatar.js";
import { closeSheets, complain, notice, onBack } from "../ui/dialog.js";
import { showError } from "../ui/error.js";
import { go, rename, showScreen } from "../ui/router.js";

/** Rematches that closed before they began. A television does not follow them again. */
const closedRematches = new Set();

/** @param {Route} route */
export default function match(route) {
  const code = encodeURIComponent(route.query.get("m") ?? "");
  // A device that has never played here will first be asked who it is.
  const known = keys().length || location.hash || [...route.query].length > 1;
  return code && known ? openEarly(`matches/${code}`, () => enter(route)) : enter(route);
}

/** @param {Route} route */
async function enter(route) {
  const { query, signal } = route, code = query.get("m") ?? "";
  const television = query.has("tv"), onlyWatching = television || query.has("watch");
  const lookups = await findSeats(code).catch((error) => {
    if (!refused(error, "no_such_match") || !leaveClosed(route)) throw error;
  });
  if (!lookups) return;
  if (television) import("../ui/display.js").then(({ keepAwake }) => keepAwake(signal));
  const [{ summary }] = lookups;
  const [bundle] = await Promise.all([
    loadBundle(summary.game_id, summary.rules),
    loadFaces(),
    loadTableStyles(),
  ]);
  if (signal.aborted) return;
  const tokens = onlyWatching ? [] : seatTokens(lookups);
  const watching = onlyWatching || query.has("at") || !!summary.result;
  if (tokens.length || watching && summary.settings.spectators) {
    new MatchScreen(route, new MatchClient(summary.match, tokens, signal), bundle, television);
  } else if (onlyWatching || summary.result) await waitToWatch(route, summary.match);
  else await (await import("./join.js")).offerSeats(route, lookups, bundle);
}

/** @type {(route: Route, match: string) => Promise<void>} */
const waitToWatch = async (route, match) => (await import("./barred.js")).waitToWatch(route, match);

/** @param {string} code A token in the address's fragment is taken in, and wiped from sight. */
async function findSeats(code) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (token) {
    /** @type {Summary} */
    const summary = await callWithRetry("GET", `matches/${encodeURIComponent(code)}`, { token });
    code = summary.match;
    rename({ m: code });
    if (summary.seat === undefined) notice(t("refusal.bad_token"));
    else keepToken(code, token);
  } else if (kept(code).tokens.length) await (await import("../net/keys.js")).settleKeys(code);
  const lookups = await lookUp(code), { match } = lookups[0].summary;
  // Saved tokens are under the code as the server spells it.
  return match === code ? lookups : lookUp(match);
}

/** @param {Route} route Forget a table that has closed. True if there is one to go back to. */
function leaveClosed({ query, signal }) {
  const [closed, before] = [query.get("m") ?? "", query.get("after")];
  forget(closed);
  if (!before || signal.aborted) return false;
  closedRematches.add(closed);
  go({ m: before, tv: 1 }, true);
  return true;
}

export class MatchScreen {
  root = h("div", "screen", h("div", "spinner"));
  /** What the table is called, on a device that its club leads from round to round. */
  label = "";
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
    const replay = await Replay.load(this, moment), isOverTable = this.#scene === "table";
    if (this.route.signal.aborted) return;
    const signal = this.#enter("replay");
    if (isOverTable) onBack(() => replay.leave(), signal);
    replay.mount(signal);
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
      return this.#end(event.why);
    }
    const { viewers } = client;
    const trouble = viewers.some(({ blocked }) => blocked)
      ? t("net.blocked")
      : viewers.some(({ connected }) => !connected)
      ? t("net.reconnecting")
      : viewers.some(({ stalled }) => stalled)
      ? t("net.stalled")
      : "";
    if (this.#trouble.textContent !== trouble) this.#trouble.textContent = trouble;
    if (client.viewers.some(({ seq }) => !seq)) return;
    const { table, presence } = client.lead;
    const myTurn = client.at(table.turn) && !table.seats[String(table.turn)].bot && !table.paused;
    document.title = `${
      myTurn ? `● ${t("table.your_turn")} · ` : ""
    }${this.bundle.title} · Zootable`;
    if (table.result && client.lead.seat !== null) remember("finished", true);
    if (this.television && event.type === "presence") {
      // A rematch that is asked for again has the same code.
      if (!presence.rematch) closedRematches.clear();
      else if (!closedRematches.has(presence.rematch)) {
        return go({ m: presence.rematch, tv: 1, after: client.match }, true);
      }
    }
    const open = client.viewers.map((one) => one.table.status === "open");
    if (open.every(Boolean) && this.#scene !== "room") this.#showRoom();
    else if (!open.some(Boolean) && ["", "room"].includes(this.#scene)) this.#arrive();
  };

  async #showRoom() {
    const signal = this.#enter("room");
    if (this.television) return (await import("./television.js")).showLobby(this, signal);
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

  /** @param {unknown} why */
  #end(why) {
    this.#enter("ended");
    if (refused(why, "no_such_match") && leaveClosed(this.route)) return;
    if (refused(why, "no_spectators")) return void waitToWatch(this.route, this.client.match);
    if (!refused(why, "bad_token")) return showError(this.route.root, why);
    complain(why);
    showScreen();
  }
}
