/** Asking for a seat back, from a browser that does not hold it. */

/** @import { Lookup } from "../net/seats.js" */
/** @import { Seat } from "../types/protocol.d.ts" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, callWithRetry } from "../net/api.js";
import { playerFor, playerWith } from "../net/players.js";
import { avatar } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { notice, sheet } from "../ui/dialog.js";

/** @param {Seat} seat */
export const isPerson = ({ bot, away, vacant }) => (!bot || !!away) && !vacant;

/**
 * Ask under the key of the seat's player at this device, who is made if need be.
 * @param {{ match: string, seq: number }} table As it was seen.
 * @param {Seat} who
 * @param {number} seat
 * @param {(string | null)[]} busy Keys that hold, or ask for, another seat there.
 */
export function askForSeat({ match, seq }, who, seat, busy) {
  const body = { seat, token: playerFor(who, busy).key };
  return callWithRetry("POST", `matches/${match}/requests?seq=${seq}`, { body });
}

/**
 * Returns a way to show, in `root`, the seats to ask for and the requests that wait. The server
 * holds those, so they outlast a reload.
 * @param {HTMLElement} root
 * @param {() => Promise<void>} refresh
 */
export function seatRequests(root, refresh) {
  let drawn = "", waiting = /** @type {Lookup[]} */ ([]);
  let latest = /** @type {Lookup["summary"]} */ ({});

  /** @param {Lookup} asker */
  async function withdraw({ token, summary: { match, request } }) {
    await call("DELETE", `matches/${match}/requests/${request}`, { token });
    waiting = waiting.filter((one) => one.token !== token);
    await refresh();
  }

  /** @type {(who: Seat, seat: number) => Promise<unknown>} */
  const ask = async (who, seat) => {
    const { match, seats, online = [] } = latest, values = { name: who.name };
    const alone = Object.values(seats).filter(isPerson).length === 1;
    if (online.includes(seat) || alone) {
      return sheet(t("table.its_me", values), [
        h("p", null, t(online.includes(seat) ? "ask.online" : "ask.alone", values)),
        h("p", null, t("ask.copy_key")),
        alone &&
        h("p", null, t("ask.operator"), h("code", "command", `zootable reseat ${match} ${seat}`)),
      ]);
    }
    await askForSeat(latest, who, seat, waiting.map(({ token }) => token)).finally(refresh);
  };

  return (/** @type {Lookup[]} */ lookups) => {
    const asking = lookups.filter(({ summary }) => summary.asking);
    if (waiting.some(({ token }) => !asking.some((one) => one.token === token))) {
      notice(t("ask.not_let_in"));
    }
    [waiting, latest] = [asking, lookups[0].summary];
    const seats = Object.values(latest.seats), nobodyThere = !latest.online?.length;
    const askers = asking.map(({ token }) => playerWith(token)?.name);
    if (drawn === (drawn = JSON.stringify([seats, askers, nobodyThere]))) return;
    fill(
      root,
      h("h2", null, t("ask.title")),
      asking.map((asker, index) =>
        h(
          "div",
          "alert",
          h("p", { role: "status" }, t("ask.waiting", { name: askers[index] })),
          button(t("ui.cancel"), () => withdraw(asker), { key: `withdraw.${index}` }),
        )
      ),
      asking.length > 0 && h("small", null, t(nobodyThere ? "ask.nobody_there" : "ask.lasts")),
      seats.map((who, seat) => {
        if (!isPerson(who) || askers.includes(who.name)) return null;
        const mine = button(t("table.its_me", { name: who.name }), () => ask(who, seat), {
          key: `ask.${seat}`,
        });
        mine.prepend(avatar(who, 32));
        return mine;
      }),
    );
  };
}
