/** The waiting room's list of seats. */

/** @import { Child } from "../kit/dom.js" */
/** @import { MatchClient } from "../net/client.js" */
/** @import { GameInfo, Seat } from "../types/protocol.d.ts" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button, select } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { askIdentity, myself, rememberMyself } from "../ui/identity.js";
import { go } from "../ui/router.js";
import { LEVELS, takeSeat } from "./new-table.js";

/** @type {(client: MatchClient, info: GameInfo) => Child[]} */
export const seatList = (client, info) => {
  const { table } = client.lead;
  const seats = Object.values(table.seats);
  const vacancy = seats.findIndex((seat) => seat.vacant);
  const seat = vacancy < 0 ? undefined : vacancy;
  const space = vacancy >= 0 || seats.length < info.max_players && !table.forked_at;
  const level = () => recall(`${info.id}.level`, LEVELS[0]);
  const addPerson = () =>
    askIdentity(t("room.add_person"), {
      action: t("room.join"),
      taken: seats.map((one) => one.avatar),
      oneTap: true,
      submit: async (who) => client.add(await takeSeat(client.match, { ...who, seat })),
    }, h("p", null, t("room.add_person.about")));
  const addBot = () => client.lead.call("POST", "/seats", { bot: level(), seat });
  return [
    h(
      "h2",
      null,
      t("table.players"),
      h(
        "small",
        null,
        `${seats.filter((one) => !one.vacant).length} / ${
          table.forked_at ? seats.length : info.max_players
        }`,
      ),
    ),
    h("ul", "seats", seats.map((one, number) => seatRow(client, info, one, number))),
    space && client.lead.seat !== null &&
    button(t("room.add_person"), addPerson, { icon: "phone", key: "add-person" }),
    space && client.hosting && h(
      "div",
      "joined-up",
      button(t("room.add_bot"), addBot, { icon: "robot", key: "add-bot" }),
      select(
        { "aria-label": t("home.level"), "data-key": "level" },
        LEVELS.map((one) => [one, t(`level.${one}`)]),
        level(),
        (chosen) => remember(`${info.id}.level`, chosen),
      ),
    ),
  ];
};

/** @type {(client: MatchClient, info: GameInfo, seat: Seat, number: number) => HTMLElement} */
const seatRow = (client, info, seat, number) => {
  const { table, presence } = client.lead;
  const mine = client.at(number), name = nameOf(seat), path = `/seats/${number}`;
  const editor = mine ?? (seat.bot && client.hosting ? client.lead : null);
  const notes = [
    number === table.host && t("room.host"),
    mine && t(client.viewers.length > 1 ? "room.this_device" : "room.you"),
    seat.bot && t(`level.${seat.bot}`),
    seat.vacant
      ? t("room.vacant")
      : !seat.bot && !mine && !presence.online.includes(number) && t("table.offline"),
  ];
  const rename = () =>
    askIdentity(t("ui.who"), {
      action: t("ui.save"),
      known: seat,
      async submit(who) {
        await mine?.call("PATCH", path, who);
        if (myself()?.name === seat.name) rememberMyself(who);
      },
    });
  const remove = async () => {
    const leaving = mine && client.viewers.length === 1;
    const [action, about] = leaving
      ? ["room.leave", "room.leave.about"]
      : ["room.remove", "room.remove.about"];
    const harmless = seat.bot || seat.vacant || mine && !leaving;
    if (!harmless && !await confirmed(t(action, { name }), t(about, { name }))) return;
    await (leaving ? client.quit(path) : (mine ?? client.lead).call("DELETE", path));
    if (leaving) go({}, true);
  };
  const free = info.colours.filter((colour) =>
    colour === seat.colour || Object.values(table.seats).every((other) => other.colour !== colour)
  );
  const who = [
    avatar(seat, 48),
    h("span", "what", h("b", null, name), h("small", null, notes.filter(Boolean).join(" · "))),
  ];
  return h(
    "li",
    seat.vacant ? "vacant" : null,
    mine
      ? h("button", {
        class: "who",
        title: t("room.rename"),
        onclick: rename,
        "data-key": `rename.${number}`,
      }, who)
      : h("span", "who", who),
    editor && select(
      { "aria-label": t("room.colour_of", { name }), "data-key": `colour.${number}` },
      free.map((colour) => [colour, t(`colour.${colour}`)]),
      seat.colour,
      (colour) => editor.call("PATCH", path, { colour }),
    ),
    (mine || client.hosting) && !(seat.vacant && table.forked_at) &&
      button(
        t(mine && client.viewers.length === 1 ? "room.leave" : "room.remove", { name }),
        remove,
        { icon: "close", bare: true, key: `remove.${number}` },
      ),
  );
};
