/** What the organiser can do at one table: seat a robot or a latecomer, or change its device. */

/** @import { ClubSeat, GameInfo, Occupant } from "../types/protocol.d.ts" */
/** @import { ClubClient, NumberedTable } from "./client.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button, form, submitButton } from "../ui/controls.js";
import { closeSheets, confirmed, sheet } from "../ui/dialog.js";
import { toldApart } from "./roster.js";

/** @type {(client: ClubClient, info: GameInfo, number: number) => void} */
export const openTableSheet = (client, info, number) => {
  const body = h("div", "club-sheet"), open = new AbortController();
  sheet(t("club.table", { n: number + 1 }), body, { closed: () => open.abort() });
  let drawn = "";
  client.listen(() => {
    const table = client.tables.find((one) => one.number === number);
    if (drawn === (drawn = JSON.stringify(table))) return;
    if (table && table.status !== "finished") fill(body, ...controls(client, info, table));
    else fill(body, h("p", null, t("refusal.finished")));
  }, open.signal);
};

/** @type {(client: ClubClient, info: GameInfo, table: NumberedTable) => import("../kit/dom.js").Child[]} */
const controls = (client, info, { match, status, seats }) => {
  const tablets = client.view.round?.devices === "tablets";
  /** @type {(seat: number) => (who: Occupant) => Promise<unknown>} */
  const seating = (seat) => (who) => client.callOnce("PUT", `/tables/${match}/seats/${seat}`, who);
  /** @type {(key: string, query?: string) => () => Promise<void>} */
  const releasing = (key, query = "") => async () => {
    if (!await confirmed(t(key), t(`${key}.about`))) return;
    await client.callOnce("POST", `/tables/${match}/release${query}`, {});
    closeSheets();
  };
  /** @param {number} seat */
  const latecomer = (seat) =>
    button(t("club.latecomer"), () => askLatecomer(client, seating(seat)), {
      icon: "plus",
      key: `latecomer.${seat}`,
    });
  /** @type {(seat: ClubSeat, n: number) => HTMLElement} */
  const row = ({ player, member, held }, n) =>
    h(
      "li",
      null,
      avatar(player, 40),
      h("b", "what", nameOf(player)),
      !player.bot &&
        button(t("club.seat_robot"), () => seating(n)({ bot: "easy" }), {
          icon: "robot",
          key: `robot.${n}`,
        }),
      player.away && String(member) in client.view.members &&
        button(t("club.give_back"), () => seating(n)({ member }), { key: `back.${n}` }),
      (member === undefined || player.vacant) && latecomer(n),
      !tablets && held &&
        button(t("club.other_phone"), releasing("club.other_phone", `?seat=${n}`), {
          icon: "phone",
          bare: true,
          key: `release.${n}`,
        }),
    );
  return [
    h("ul", null, seats.map(row)),
    status === "open" && seats.length < info.max_players && latecomer(seats.length),
    status === "playing" && seats.every(({ member }) => member !== undefined) &&
    h("small", null, t("club.latecomer.no_seat")),
    tablets && seats.some(({ held }) => held) &&
    button(t("club.other_tablet"), releasing("club.other_tablet"), {
      icon: "screen",
      key: "release",
    }),
  ];
};

/** @type {(client: ClubClient, seat: (who: Occupant) => Promise<unknown>) => void} */
const askLatecomer = (client, seat) => {
  const seated = client.tables.flatMap(({ seats }) => seats.map(({ member }) => member));
  const choose = async (/** @type {Occupant} */ who) => {
    await seat(who);
    close();
  };
  const unseated = Object.entries(client.view.members)
    .filter(([id]) => !seated.includes(Number(id)))
    .map(([id, name]) =>
      button(name, () => choose({ member: Number(id) }), { key: `member.${id}` })
    );
  const input = h("input", { type: "text", required: true, "data-key": "name" });
  const close = sheet(t("club.latecomer"), [
    h("div", "row", unseated),
    form(
      () =>
        choose({ name: toldApart([input.value.trim()], Object.values(client.view.members))[0] }),
      h("label", "entry", t("club.latecomer.new"), input),
      submitButton(t("room.join")),
    ),
  ]);
};
