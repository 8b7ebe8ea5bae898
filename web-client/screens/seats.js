/**
 * The waiting room's list of seats. Numbers change as people leave, so each call names the `seq`
 * at which its number was read, and a question that stays open follows the person.
 */

/** @import { Child } from "../kit/dom.js" */
/** @import { MatchClient } from "../net/client.js" */
/** @import { Viewer } from "../net/viewer.js" */
/** @import { GameInfo, Seat } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { changePlayer, playerFor, players } from "../net/players.js";
import { refusal } from "../net/refusal.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button, select } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { askIdentity } from "../ui/identity.js";
import { go } from "../ui/router.js";
import { LEVELS, takeSeat } from "./new-table.js";

/** @param {GameInfo} info */
const levelFor = ({ id }) => recall(`${id}.level`, LEVELS[0]);

/** @type {(client: MatchClient, info: GameInfo) => Child[]} */
export const seatList = (client, info) => {
  const { lead, leader } = client, { table } = lead;
  const seats = Object.values(table.seats), taken = seats.filter((seat) => !seat.vacant).length;
  // A fork's vacant seats are for anyone; a rematch keeps its own for those who had them.
  const most = table.forked_at ? seats.length : info.max_players;
  const space = (table.forked_at ? taken : seats.length) < most;
  const seated = () => client.viewers.map(({ token }) => token);
  const addPerson = () =>
    askIdentity(t("room.add_person"), {
      action: t("room.join"),
      taken: seats.map((one) => one.avatar),
      oneTap: true,
      offer: players().filter(({ key }) => !seated().includes(key)),
      async submit(who) {
        const player = playerFor(who, seated());
        await takeSeat(client.match, player);
        client.add(player.key);
      },
    }, h("p", null, t("room.add_person.about")));
  const addBot = () => leader?.call("POST", "/seats", { bot: levelFor(info) });
  return [
    h("h2", null, t("table.players"), h("small", null, `${taken} / ${most}`)),
    h("ul", "seats", seats.map((one, number) => seatRow(client, info, one, number))),
    (space || taken < seats.length) && lead.seat !== null &&
    button(t("room.add_person"), addPerson, { icon: "phone", key: "add-person" }),
    space && leader && h(
      "div",
      "joined-up",
      button(t("room.add_bot"), addBot, { icon: "robot", key: "add-bot" }),
      select(
        { "aria-label": t("home.level"), "data-key": "level" },
        LEVELS.map((one) => [one, t(`level.${one}`)]),
        levelFor(info),
        (chosen) => remember(`${info.id}.level`, chosen),
      ),
    ),
  ];
};

/**
 * Where someone sits now, in a viewer's eyes; -1 if they have gone.
 * @type {(viewer: Viewer, who: Seat) => number}
 */
const numberOf = ({ table }, who) =>
  Object.values(table.seats).findIndex(({ name, colour, vacant }) =>
    name === who.name && colour === who.colour && vacant === who.vacant
  );

/** @type {(viewer: Viewer, who: Seat) => number} */
const requireNumber = (viewer, who) => {
  const number = numberOf(viewer, who);
  if (number < 0) throw refusal("stale");
  return number;
};

/**
 * The question goes if they do.
 * @type {(client: MatchClient, who: Seat, action?: string) => Promise<boolean>}
 */
const confirmRemoval = (client, who, action = "room.remove") => {
  const moot = new AbortController(), values = { name: nameOf(who) };
  client.listen(() => {
    // While we are cut off, someone else could take their place under the same name.
    if (!client.lead.connected || numberOf(client.lead, who) < 0) moot.abort();
  }, moot.signal);
  return confirmed(t(action, values), t("room.remove.about", values), moot.signal)
    .finally(() => moot.abort());
};

/** @type {(client: MatchClient, info: GameInfo, seat: Seat, number: number) => HTMLElement} */
const seatRow = (client, info, seat, number) => {
  const { lead: { table, presence }, leader } = client;
  const mine = client.at(number),
    name = nameOf(seat),
    leaving = mine && client.viewers.length === 1;
  const editor = mine ?? (seat.bot && leader), kept = seat.vacant && !table.forked_at;
  const pathFor = (/** @type {Viewer} */ viewer) =>
    `/seats/${viewer === mine ? viewer.seat : requireNumber(viewer, seat)}`;
  const notes = [
    number === table.host && t("room.host"),
    mine && t(client.viewers.length > 1 ? "room.this_device" : "room.you"),
    seat.bot && t(`level.${seat.bot}`),
    seat.vacant
      ? t(kept ? "room.kept" : "room.vacant")
      : !seat.bot && !mine && !presence.online.includes(number) && t("table.offline"),
  ];
  const rename = (/** @type {Viewer} */ viewer) =>
    askIdentity(t("ui.who"), {
      action: t("ui.save"),
      known: seat,
      async submit(who) {
        await viewer.call("PATCH", pathFor(viewer), who);
        changePlayer(String(viewer.token), who);
      },
    });
  const leave = async (/** @type {Viewer} */ viewer) => {
    if (!await confirmed(t("room.leave"), t("room.leave.about"))) return;
    await client.quit(pathFor(viewer));
    go({}, true);
  };
  const remove = async (/** @type {Viewer} */ viewer) => {
    const isEasilyUndone = seat.bot || mine && number !== table.host;
    if (!isEasilyUndone && !await confirmRemoval(client, seat)) return;
    await viewer.call("DELETE", pathFor(viewer));
  };
  const standIn = async (/** @type {Viewer} */ viewer) => {
    if (!await confirmRemoval(client, seat, "room.stand_in")) return;
    await viewer.call("POST", "/seats", { bot: levelFor(info), seat: requireNumber(viewer, seat) });
  };
  const free = info.colours.filter((colour) =>
    colour === seat.colour || Object.values(table.seats).every((other) => other.colour !== colour)
  );
  const who = [
    avatar(seat, 48),
    h("span", "what", h("b", null, name), h("small", null, notes.filter(Boolean).join(" · "))),
  ];
  const remover = mine ?? leader;
  return h(
    "li",
    seat.vacant ? "vacant" : null,
    mine
      ? h("button", {
        class: "who",
        title: t("room.rename"),
        onclick: () => rename(mine),
        "data-key": `rename.${number}`,
      }, who)
      : h("span", "who", who),
    editor && select(
      { "aria-label": t("room.colour_of", { name }), "data-key": `colour.${number}` },
      free.map((colour) => [colour, t(`colour.${colour}`)]),
      seat.colour,
      (colour) => editor.call("PATCH", pathFor(editor), { colour }),
    ),
    kept && leader &&
      button(t("room.stand_in", { name }), () => standIn(leader), {
        icon: "robot",
        bare: true,
        key: `stand-in.${number}`,
      }),
    remover && !(seat.vacant && table.forked_at) &&
      button(
        t(leaving ? "room.leave" : "room.remove", { name }),
        () => (leaving ? leave : remove)(remover),
        { icon: "close", bare: true, key: `remove.${number}` },
      ),
  );
};
