/** What a device without seats offers: the names of a round, or its tables. */

/** @import { Child } from "../kit/dom.js" */
/** @import { ClubSeat, SeatClaim } from "../types/protocol.d.ts" */
/** @import { NumberedTable } from "./client.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @typedef {(tables: NumberedTable[], choose: (wish: Omit<SeatClaim, "token">) => unknown) => Child[]} Chooser */

/** @param {NumberedTable} table */
export const isFree = ({ status, seats }) =>
  status !== "finished" && !seats.some(({ held }) => held);

/** @type {Chooser} */
export const nameChooser = (tables, choose) => {
  /** @param {ClubSeat} seat */
  const name = ({ player, member, held, online }) => {
    const element = button(player.name, async () => {
      if (
        held &&
        !await confirmed(t("club.device.its_me"), t("club.device.name_taken", { ...player }))
      ) {
        return;
      }
      return choose({ member, take: held ? "offline" : "free" });
    }, { key: `member.${member}`, icon: held ? "check" : undefined });
    element.disabled = !!online;
    return element;
  };
  const groups = tables.map(({ number, seats }) =>
    h(
      "section",
      null,
      h("h3", null, t("club.table", { n: number + 1 })),
      seats.filter(({ member }) => member !== undefined).map(name),
    )
  );
  return [
    h("h2", null, t("club.device.who")),
    h("div", "club-choices", groups),
    h("small", null, t("club.device.not_there")),
  ];
};

/** @type {Chooser} */
export const tableChooser = (tables, choose) => {
  const groups = tables.map((table) => {
    const name = t("club.table", { n: table.number + 1 }), free = isFree(table);
    const take = button(name, async () => {
      if (free || await confirmed(t("club.device.take"), t("club.device.table_taken", { name }))) {
        return choose({ table: table.number, take: free ? "free" : "offline" });
      }
    }, { key: `table.${table.number}`, primary: free });
    take.disabled = table.seats.some(({ online }) => online);
    const names = table.seats.map(({ player }) => nameOf(player)).join(t("list.comma"));
    return h("section", null, take, h("small", null, names));
  });
  const full = tables.every(({ seats }) => seats.some(({ online }) => online));
  return [
    h("h2", null, t(full ? "club.device.all_taken" : "club.device.which")),
    h("div", "club-choices", groups),
  ];
};

/** @type {(table: NumberedTable, me?: number) => HTMLElement} */
export const seatList = ({ seats }, me) =>
  h(
    "ul",
    "seats",
    seats.map(({ player, member }) =>
      h(
        "li",
        player.vacant ? "who vacant" : "who",
        avatar(player, 48),
        h("b", "what", nameOf(player)),
        member === me && member !== undefined && h("span", "badge", t("room.you")),
        player.vacant ? h("small", null, t("club.device.not_yet")) : icon("check"),
      )
    ),
  );
