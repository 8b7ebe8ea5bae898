/** `?m=CODE`: finds this device's place at a match, then shows the room, the table or the replay. */

/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Box } from "../table/frame.js" */
/** @import { News, Viewer } from "../net/viewer.js" */
/** @import { Visit } from "../ui/router.js" */
import { loadCover, loadGame } from "../games/registry.js";
import { h, stylesheet } from "../kit/dom.js";
import { language, loadWords, t } from "../kit/i18n.js";
import { catalogueOf, gameInfo, insist } from "../net/api.js";
import { dropToken, forget, keep, keepToken, kept } from "../net/keyring.js";
import { Party } from "../net/party.js";
import { refused } from "../net/refusal.js";
import { LiveTable } from "../table/live.js";
import { loadFaces } from "../ui/avatar.js";
import { closeSheets, complain, notice } from "../ui/dialog.js";
import { deadEnd, go, rename, reopen } from "../ui/router.js";

/** @param {Visit} visit */
export default async function match(visit) {
  const { query, signal } = visit;
  const television = query.has("tv");
  const summary = await admit(query.get("m") ?? "");
  const box = await unpack(summary.game_id);
  if (signal.aborted) return;
  const tokens = television ? [] : kept(summary.match).tokens;
  const watching = television || query.has("watch") || query.has("at") || !!summary.result;
  if (!tokens.length && !(watching && summary.settings.spectators)) {
    const { door } = await import("./door.js");
    if (await door(visit, summary, box)) return;
  }
  if (tokens.length) keep(summary.match);
  if (!signal.aborted) {
    new Sitting(visit, new Party(summary.match, tokens, signal), box, television);
  }
}

/**
 * The match's summary. A token in the address's fragment is taken in, and wiped from sight.
 * @param {string} typed
 * @returns {Promise<Summary>}
 */
async function admit(typed) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  const path = `matches/${encodeURIComponent(typed)}`;
  try {
    /** @type {Summary} */
    const summary = await insist("GET", path, { token });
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

/** @type {(id: string) => Promise<Box>} */
const unpack = async (id) => {
  const [info, cover, game, catalogue] = await Promise.all([
    gameInfo(id),
    loadCover(id),
    loadGame(id),
    catalogueOf(id),
    loadWords(id),
    loadFaces(),
    stylesheet(new URL("../style/strip.css", import.meta.url)),
    stylesheet(new URL("../style/table.css", import.meta.url)),
  ]);
  return { info, cover, game, catalogue, title: cover.text[language].name };
};

export class Sitting {
  root = h("div", "screen", h("div", "spinner"));
  #trouble = h("p", { class: "trouble", role: "status" });
  #scene = "";
  #sceneLife = new AbortController();
  #live = /** @type {LiveTable | null} */ (null);

  /**
   * @param {Visit} visit
   * @param {Party} party
   * @param {Box} box
   * @param {boolean} television
   */
  constructor(visit, party, box, television) {
    this.visit = visit;
    this.party = party;
    this.box = box;
    this.television = television;
    visit.root.replaceChildren(this.root, this.#trouble);
    party.listen((viewer, news) => this.#hear(viewer, news), visit.signal);
    visit.signal.addEventListener("abort", () => this.#sceneLife.abort());
  }

  /** @param {URLSearchParams} [moment] Where to open the replay, and through whose eyes. */
  async lookBack(moment) {
    const { Replay } = await import("../replay/replay.js");
    // A link opened on a shared device may be in anyone's hands, so it shows a spectator's past.
    const { viewers } = this.party;
    const viewer = this.#live?.viewer ?? (viewers.length === 1 ? viewers[0] : null);
    const replay = await Replay.load(this, viewer, moment);
    if (!this.visit.signal.aborted) replay.mount(this.#enter("replay"));
  }

  showTable() {
    this.#live = new LiveTable(this, this.#enter("table"));
  }

  /** @param {string} scene */
  #enter(scene) {
    this.#sceneLife.abort();
    closeSheets();
    this.#scene = scene;
    this.#sceneLife = new AbortController();
    return this.#sceneLife.signal;
  }

  /** @type {(viewer: Viewer, news: News) => void} */
  #hear = (viewer, news) => {
    const { party } = this;
    if (news.type === "ended" && party.viewers.includes(viewer)) return this.#end(viewer, news.why);
    const lost = party.viewers.some(({ connected }) => !connected);
    const stalled = party.viewers.some((one) => one.stalled);
    const trouble = lost ? t("net.reconnecting") : stalled ? t("net.stalled") : "";
    if (this.#trouble.textContent !== trouble) this.#trouble.textContent = trouble;
    if (party.viewers.some(({ seq }) => !seq)) return;
    const { table, presence } = party.lead;
    const myTurn = party.at(table.turn) && !table.seats[String(table.turn)].bot;
    document.title = `${myTurn ? `● ${t("table.your_turn")} · ` : ""}${this.box.title} · Zootable`;
    if (this.television && presence.rematch && news.type === "presence") {
      return go({ m: presence.rematch, tv: 1 }, true);
    }
    const open = party.viewers.map((one) => one.table.status === "open");
    if (open.every(Boolean) && this.#scene !== "room") this.#showRoom();
    else if (!open.some(Boolean) && ["", "room"].includes(this.#scene)) this.#arrive();
  };

  async #showRoom() {
    const signal = this.#enter("room");
    const { Room } = await import("./room.js");
    if (!signal.aborted) new Room(this, signal);
  }

  #arrive() {
    const { query } = this.visit;
    if (query.has("at")) {
      this.#enter("replay");
      this.lookBack(query).catch((error) => {
        complain(error);
        this.showTable();
      });
    } else {
      this.showTable();
      if (this.party.lead.table.result) this.#live?.openResults();
    }
  }

  /** @type {(viewer: Viewer, why: unknown) => void} */
  #end = ({ match, token }, why) => {
    this.#enter("ended");
    if (refused(why, "no_such_match")) forget(match);
    if (!refused(why, "bad_token")) return deadEnd(this.visit.root, why);
    dropToken(match, token);
    complain(why);
    reopen();
  };
}
