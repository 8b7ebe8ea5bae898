/** A tablet or a phone that has joined a club, and is led to its table in each round. */

/** @import { Child } from "../kit/dom.js" */
/** @import { SeatClaim, SeatsClaimed } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
/** @import { ClubClient, NumberedTable } from "./client.js" */
import { loadBundle } from "../games/registry.js";
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, randomHex } from "../net/api.js";
import { MatchClient } from "../net/client.js";
import { refused } from "../net/refusal.js";
import { MatchScreen } from "../screens/match.js";
import { nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { closeSheets, complain, notice } from "../ui/dialog.js";
import { page } from "../ui/page.js";
import { isFree, nameChooser, seatList, tableChooser } from "./choosers.js";
import { saveClub, savedClub } from "./saved.js";

const RETRY = 3000;

/** @type {(route: Route, client: ClubClient) => void} */
export default function device(route, client) {
  new Device(route, client);
}

/** Follows the club: asks for seats whenever they may have changed, and shows where it stands. */
class Device {
  #seats = /** @type {SeatsClaimed | null} */ (null);
  /** What the club looked like when seats were last asked for. */
  #asked = "";
  #working = Promise.resolve();
  #scene = "";
  #sceneLifetime = new AbortController();

  /**
   * @param {Route} route
   * @param {ClubClient} client
   */
  constructor(route, client) {
    this.route = route;
    this.client = client;
    this.secret = this.#saved.secret ?? randomHex(16);
    saveClub(client.club, { secret: this.secret });
    route.signal.addEventListener("abort", () => this.#sceneLifetime.abort());
    client.listen(() => this.#follow(), route.signal);
  }

  get #saved() {
    return savedClub(this.client.club);
  }

  get #table() {
    return this.client.tables.find(({ match }) => match === this.#seats?.match);
  }

  /** @param {Omit<SeatClaim, "token">} [chosen] One step at a time, so that answers cannot cross. */
  #follow(chosen) {
    return this.#working = this.#working.then(async () => {
      if (this.route.signal.aborted) return;
      if (chosen) await this.#claim(chosen).catch(complain);
      await this.#keepSeats();
      await this.#show();
    }).catch(() => {
      this.#asked = "";
      setTimeout(() => this.#follow(), RETRY);
    });
  }

  async #keepSeats() {
    const { view: { round }, tables } = this.client, { member, table, displaced } = this.#saved;
    const phones = round?.devices === "phones", wasSeated = this.#saved.round === round?.number;
    // Only its own seats concern a device that has some, so a class makes few calls.
    const own = phones
      ? tables.find(({ seats }) => seats.some((seat) => seat.member === member))
      : this.#table;
    const holdings = own?.seats.filter((seat) => !phones || seat.member === member)
      .map(({ member, held }) => [member, held]);
    const asked = JSON.stringify([round?.number, own?.match, holdings ?? tables.map(isFree)]);
    if (this.#asked === (this.#asked = asked)) return;
    // A phone takes no seat until it has a name, and no whole table unasked.
    if (!round || phones === (member === undefined) || displaced) return void (this.#seats = null);
    try {
      await this.#claim({ ...phones ? { member } : { table }, take: wasSeated ? "own" : "free" });
    } catch (error) {
      if (!refused(error, "table_full", "no_such_seat", "finished", "no_such_match")) throw error;
      const lost = wasSeated && (phones ? own : tables.some(({ number }) => number === table));
      if (lost) saveClub(this.client.club, { displaced: true });
      this.#seats = null;
    }
  }

  /** @param {Omit<SeatClaim, "token">} wish */
  async #claim(wish) {
    /** @type {SeatsClaimed} */
    const seats = this.#seats = await this.client.call("POST", "/seats", {
      ...wish,
      token: this.secret,
    });
    const { member } = wish, { table, round } = seats;
    saveClub(this.client.club, { table, member, round, displaced: false });
  }

  #show() {
    const { view, tables } = this.client, table = this.#table, seats = this.#seats;
    // The answer to a claim can overtake the view that has its table.
    if (seats && !table && seats.round > (view.round?.number ?? 0)) return;
    if (table && seats) {
      return table.status === "open" ? this.#showWaiting(table, seats) : this.#play(table, seats);
    }
    const choose = (/** @type {Omit<SeatClaim, "token">} */ wish) => this.#follow(wish);
    const running = tables.filter(({ status }) => status !== "finished");
    this.#enter(`choosing ${view.round?.number}`);
    const chooser = view.round?.devices === "phones" ? nameChooser : tableChooser;
    const waiting = [h("p", { role: "status" }, t("club.device.wait")), h("div", "spinner")];
    this.#page(view.name, running.length ? chooser(running, choose) : waiting, running);
  }

  /** @type {(table: NumberedTable, seats: SeatsClaimed) => void} */
  #showWaiting = (table, { match, tokens }) => {
    const signal = this.#enter(`waiting ${match} ${tokens}`);
    // So that the table counts these seats as online, and no other device can take them.
    if (signal) new MatchClient(match, tokens, signal);
    const notMe = async () => {
      const own = table.seats.findIndex(({ member }) => member === this.#saved.member);
      saveClub(this.client.club, { member: undefined, round: undefined });
      this.#seats = null;
      this.#enter("leaving");
      await call("DELETE", `matches/${match}/seats/${own}`, { token: tokens[0] });
      this.#follow();
    };
    this.#page(t("club.table", { n: table.number + 1 }), [
      seatList(table, this.#saved.member),
      h("p", { role: "status" }, t("club.device.others")),
      this.client.view.round?.devices === "phones" &&
      button(t("club.device.not_me"), notMe, { quiet: true, key: "not-me" }),
    ], table);
  };

  /** @type {(table: NumberedTable, seats: SeatsClaimed) => Promise<void>} */
  #play = async (table, { match, tokens }) => {
    const { round } = this.client.view, scene = `playing ${match} ${tokens}`;
    if (!round || scene === this.#scene) return;
    const bundle = await loadBundle(round.game, round.rules), signal = this.#enter(scene);
    if (!signal) return;
    const name = t("club.table", { n: table.number + 1 });
    const client = new MatchClient(match, tokens, signal);
    new MatchScreen({ ...this.route, signal }, client, bundle, false).label = name;
    const names = table.seats.map(({ player }) => nameOf(player)).join(t("list.comma"));
    if (table.status === "playing") notice(t("club.device.arrived", { name, names }));
  };

  /** @param {string} scene Its signal, unless it is on show already. */
  #enter(scene) {
    if (scene === this.#scene || this.route.signal.aborted) return null;
    this.#sceneLifetime.abort();
    closeSheets();
    [this.#scene, this.#drawn, this.#sceneLifetime] = [scene, "", new AbortController()];
    return this.#sceneLifetime.signal;
  }

  #drawn = "";

  /** @type {(title: string, content: Child[], state: unknown) => void} */
  #page = (title, content, state) => {
    if (this.#drawn === (this.#drawn = JSON.stringify([title, state]))) return;
    const panel = h("section", "panel club-device", h("h1", null, title), ...content);
    fill(this.route.root, page(panel));
  };
}
