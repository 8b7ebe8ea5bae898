/** What someone with no seat meets: join, watch, or ask for a seat back. */

/** @import { Bundle } from "../games/registry.js" */
/** @import { Identity } from "../net/players.js" */
/** @import { Lookup } from "../net/seats.js" */
/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { loadMoreWords, t } from "../kit/i18n.js";
import { playerFor, players, putFirst } from "../net/players.js";
import { refused } from "../net/refusal.js";
import { lookUp, seatTokens } from "../net/seats.js";
import { button, field } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { notice } from "../ui/dialog.js";
import { identityForm, myself } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { poll } from "../ui/poll.js";
import { go, showScreen } from "../ui/router.js";
import { takeSeat } from "./new-table.js";

const REFRESH = 1500;

/**
 * @param {Route} route
 * @param {Lookup[]} lookups
 * @param {Bundle} bundle
 */
export async function offerSeats({ root, signal }, lookups, { info, cover, title }) {
  const [{ summary }] = lookups, { match, status, settings } = summary;
  /** @param {Summary} table */
  const hasRoom = ({ status, seats }) =>
    status === "open" &&
    (Object.keys(seats).length < info.max_players || Object.values(seats).some((s) => s.vacant));
  const joinable = hasRoom(summary), requests = h("div", "join-body");
  /** @type {((lookups: Lookup[]) => void) | undefined} */
  let showRequests;

  async function refresh() {
    const now = await lookUp(match).catch((error) => {
      if (refused(error, "no_such_match") && !signal.aborted) showScreen();
    });
    if (!now || signal.aborted) return;
    const [{ summary: table }] = now;
    if (seatTokens(now).length || table.status !== status || hasRoom(table) !== joinable) {
      return go({ m: match }, true);
    }
    lookups = now;
    showRequests?.(now);
  }

  // Most who come here are new to the table, so the way back to a seat is loaded on demand.
  async function offerRequests() {
    const [{ seatRequests }] = await Promise.all([import("./seat-requests.js"), loadMoreWords()]);
    showRequests = seatRequests(requests, refresh);
    showRequests(lookups);
  }

  const returning = !joinable || lookups.some(({ summary }) => summary.asking);
  await Promise.all([
    stylesheet(new URL("../style/lobby.css", import.meta.url)),
    returning && offerRequests(),
  ]);
  if (!returning) {
    fill(requests, button(t("room.had_seat"), offerRequests, { quiet: true, key: "had-seat" }));
  }
  const greeting = joinable
    ? t("room.invited", { name: summary.seats[summary.host].name })
    : t(status === "open" ? "refusal.table_full" : "room.under_way");
  const watch = settings.spectators &&
    button(t("room.just_watch"), () => go({ m: match, watch: 1 }, true), {
      icon: "eye",
      quiet: joinable,
      primary: !joinable,
      key: "watch",
    });
  const body = h(
    "div",
    "join-body",
    h("h1", null, title),
    h("p", null, greeting, !joinable && !watch && ` ${t("refusal.no_spectators")}`),
    joinable && joinForm(summary, signal),
    watch,
    requests,
  );
  fill(root, page(h("section", "panel join", coverArt(cover), body)));
  poll(refresh, REFRESH, signal);
}

/** @type {(summary: Summary, signal: AbortSignal) => (HTMLElement | false)[]} */
const joinForm = ({ match, seats: byNumber, seq }, signal) => {
  const seats = Object.values(byNumber).map((seat, number) => ({ ...seat, number }));
  const vacant = seats.filter((seat) => seat.vacant);
  let wanted = (vacant.find(({ name }) => name === myself()?.name) ?? vacant[0])?.number;

  /** @param {Identity} me */
  async function join(me) {
    const player = playerFor(me);
    try {
      await takeSeat(match, player, vacant.length > 1 ? { seat: wanted, seq } : undefined)
        .catch(async (error) => {
          if (vacant.length < 2 || !refused(error, "table_full")) throw error;
          // At a rematch the vacant seats are kept for those who had them.
          await takeSeat(match, player);
          notice(t("room.seat_kept", { name: seats[wanted].name }));
        });
    } catch (error) {
      if (refused(error, "table_full", "already_started", "stale")) showScreen();
      throw error;
    }
    putFirst(player);
    if (!signal.aborted) go({ m: match }, true);
  }

  return [
    vacant.length > 1 &&
    field(
      "room.which_seat",
      wanted,
      (number) => wanted = number,
      vacant.map(({ number, name }) => /** @type {[number, string]} */ ([number, name])),
    ),
    identityForm({
      action: t("room.join"),
      submit: join,
      known: myself(),
      taken: seats.map((seat) => seat.avatar),
      oneTap: true,
      offer: players().slice(1),
    }),
  ];
};
