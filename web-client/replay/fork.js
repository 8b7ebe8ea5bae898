/** Playing on from a moment of a replay, as a new match. */

/** @import { Player } from "../net/players.js" */
/** @import { Replay } from "./replay.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, callWithRetry } from "../net/api.js";
import { currentPlayer, playerFor, playerWith } from "../net/players.js";
import { namesAt } from "../ui/avatar.js";
import { field } from "../ui/controls.js";
import { notice } from "../ui/dialog.js";
import { anyAnimal, askIdentity, identityOf, myself } from "../ui/identity.js";
import { postGuarded } from "../ui/passphrase.js";
import { go } from "../ui/router.js";
import { keepOrigin } from "./origin.js";

/** @param {{ bot?: string, away?: boolean }} seat */
const isRobot = ({ bot, away }) => !!bot && !away;

/** @param {Replay} replay Against robots it starts at once. With people, it asks who sits where. */
export function fork(replay) {
  const { moment: { table }, screen: { client } } = replay;
  if (table.result) return notice(t("replay.fork.too_late"));
  const people = Object.values(table.seats).flatMap((one, seat) => isRobot(one) ? [] : [seat]);
  if (people.length === 1) {
    return playOn(replay, people[0], playerWith(client.lead.token) ?? currentPlayer());
  }
  let seat = client.lead.seat ?? table.turn ?? 0;
  /** @type {[number, string][]} */
  const seats = namesAt(table).map((name, number) => [number, name]);
  askIdentity(
    t("replay.fork"),
    {
      action: t("replay.fork"),
      submit: (me) => playOn(replay, seat, playerFor(me)),
      known: myself() ?? anyAnimal(),
    },
    h(
      "div",
      null,
      h("p", null, t("replay.fork.about")),
      field("room.which_seat", seat, (chosen) => seat = chosen, seats),
    ),
  );
}

/** @type {(replay: Replay, seat: number, player: Player) => Promise<void>} */
const playOn = async ({ moment: { seq, table }, screen: { client } }, seat, player) => {
  const token = player.key, was = table.seats[seat];
  // A player who was never asked for a name keeps the one that they had.
  const who = player.name || isRobot(was) ? identityOf(player) : was;
  const wish = { at: seq, seat, token, name: who.name, avatar: who.avatar };
  const { match } = await postGuarded(`matches/${client.match}/forks`, wish, client.lead.token);
  keepOrigin(match, { m: client.match, at: seq });
  const others = Object.entries(table.seats).filter(([number]) => Number(number) !== seat);
  try {
    for (const [number, { bot, name }] of others.filter(([, one]) => isRobot(one))) {
      await call("POST", `matches/${match}/seats`, { token, body: { bot, name, seat: +number } });
    }
    if (was.helpers && seat === client.lead.seat) {
      await call("PATCH", `matches/${match}/seats/${seat}`, {
        token,
        body: { helpers: was.helpers },
      });
    }
    if (others.every(([, one]) => isRobot(one))) {
      await callWithRetry("POST", `matches/${match}/start`, { token, body: {} });
    }
  } finally {
    // After a failure, its waiting room can do what is left.
    go({ m: match });
  }
};
