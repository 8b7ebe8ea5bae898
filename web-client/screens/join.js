/** What someone with no seat meets: join, watch, or ask for a seat back. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Summary } from "../types/protocol.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { Identity } from "../ui/identity.js" */
/** @import { Route } from "../ui/router.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, randomHex } from "../net/api.js";
import { keepToken } from "../net/saved-matches.js";
import { refusal, refused } from "../net/refusal.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button, field } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { notice } from "../ui/dialog.js";
import { identityForm, myself, rememberMyself } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { go, showScreen } from "../ui/router.js";
import { takeSeat } from "./new-table.js";

const POLL = 1000;

/**
 * Returns false when there is nothing to do here but watch.
 * @param {Route} route
 * @param {Summary} summary
 * @param {Bundle} bundle
 */
export async function offerSeats({ root, signal }, summary, { info, cover, title }) {
  const { match, status, settings, online = [] } = summary;
  const seats = Object.values(summary.seats).map((seat, number) => ({ ...seat, number }));
  const vacant = seats.filter((seat) => seat.vacant);
  const joinable = status === "open" && (vacant.length > 0 || seats.length < info.max_players);
  const absent = status === "finished"
    ? []
    : seats.filter(({ bot, away, vacant, number }) =>
      (!bot || away) && !vacant && !online.includes(number)
    );
  if (!joinable && !absent.length) {
    if (settings.spectators) return false;
    throw refusal("no_spectators");
  }
  const token = randomHex(16);
  let wanted = (vacant.find(({ name }) => name === myself()?.name) ?? vacant[0])?.number;

  /** @param {Identity} me */
  async function join(me) {
    try {
      keepToken(match, await takeSeat(match, { ...me, seat: wanted }, token));
    } catch (error) {
      if (refused(error, "table_full", "already_started")) showScreen();
      throw error;
    }
    rememberMyself(me);
    go({ m: match }, true);
  }

  /** @param {(typeof seats)[0]} seat */
  async function ask(seat) {
    await call("POST", `matches/${match}/requests`, { body: { seat: seat.number, token } });
    show(
      h("p", { role: "status" }, t("room.asked", { name: seat.name })),
      h("div", "spinner"),
      button(t("ui.cancel"), showScreen, { quiet: true }),
    );
    for (let asking = true; asking;) {
      await new Promise((done) => setTimeout(done, POLL));
      const now = await call("GET", `matches/${match}`, { token }).catch((error) =>
        refused(error, "no_such_match") ? {} : null
      );
      if (now?.seat !== undefined) keepToken(match, token);
      if (signal.aborted) return;
      if (now?.seat !== undefined) return go({ m: match }, true);
      asking = !now || !!now.asking;
    }
    notice(t("room.not_let_in"));
    showScreen();
  }

  /** @param {...Child} content */
  const show = (...content) =>
    fill(
      root,
      page(
        h(
          "section",
          "panel join",
          coverArt(cover),
          h("div", "join-body", h("h1", null, title), ...content),
        ),
      ),
    );

  await stylesheet(new URL("../style/lobby.css", import.meta.url));
  show(
    h(
      "p",
      null,
      joinable
        ? t("room.invited", { name: seats[summary.host].name })
        : t(status === "open" ? "refusal.table_full" : "room.under_way"),
    ),
    joinable && vacant.length > 1 &&
      field(
        "room.which_seat",
        wanted,
        (number) => wanted = number,
        vacant.map(({ number, name }) => /** @type {[number, string]} */ ([number, name])),
      ),
    joinable && identityForm({
      action: t("room.join"),
      submit: join,
      known: myself(),
      taken: seats.map((seat) => seat.avatar),
      oneTap: true,
    }),
    absent.length > 0 && [
      h("h2", null, t("room.were_you")),
      ...absent.map((seat) => {
        const mine = button(t("table.its_me", { name: nameOf(seat) }), () => ask(seat), {
          key: `ask.${seat.number}`,
        });
        mine.prepend(avatar(seat, 32));
        return mine;
      }),
    ],
    settings.spectators &&
      button(t("room.just_watch"), () => go({ m: match, watch: 1 }, true), {
        icon: "eye",
        quiet: joinable,
        primary: !joinable,
        key: "watch",
      }),
  );
  return true;
}
