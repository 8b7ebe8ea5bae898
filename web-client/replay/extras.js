/** The replay's sheet: the chart, a link to this moment, the record, and playing on. */

/** @import { Identity } from "../ui/identity.js" */
/** @import { Replay } from "./replay.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { keepToken } from "../net/saved-matches.js";
import { download } from "../table/results.js";
import { namesAt } from "../ui/avatar.js";
import { button, field } from "../ui/controls.js";
import { notice, sheet } from "../ui/dialog.js";
import { anyAnimal, askIdentity, myself } from "../ui/identity.js";
import { postGuarded } from "../ui/passphrase.js";
import { go } from "../ui/router.js";
import { openShare } from "../ui/share.js";
import { scoreChart } from "./chart.js";

/** @param {Replay} replay */
export function openExtras(replay) {
  const { over, moments, screen: { client } } = replay;
  const chart = scoreChart(moments, (index) => {
    replay.seek(index);
    close();
  });
  chart.mark(replay.index);
  const close = sheet(t("replay.more"), [
    h("h3", null, t("replay.chart")),
    chart.element,
    h(
      "div",
      "menu-list",
      over && button(t("replay.fork"), () => fork(replay), { icon: "fork", key: "fork" }),
      button(t("replay.share"), () => share(replay), { icon: "link", key: "share" }),
      over &&
        button(t("table.download"), () => download(client), { icon: "download", key: "download" }),
      button(t("ui.home"), () => go({}), { icon: "home", key: "home" }),
    ),
    h("small", "key-help", t("replay.keys")),
  ]);
}

/** @param {Replay} replay */
function share(replay) {
  const { client } = replay.screen, { table } = client.lead, title = t("replay.share");
  if (table.settings.spectators) return openShare(title, t("replay.share.about"), replay.link);
  const host = client.hosting ? client.lead : replay.over ? undefined : client.leader;
  const playersOnly = () => {
    close();
    return openShare(title, t("replay.share.players.about"), replay.link);
  };
  const allow = async () => {
    await host?.call("PATCH", "", { settings: { spectators: true } });
    close();
    await openShare(title, t("replay.share.about"), replay.link);
  };
  const close = sheet(title, [
    h("p", null, t("replay.share.barred")),
    !host && h("p", null, t("replay.share.ask", { name: namesAt(table)[table.host] })),
    h(
      "div",
      "menu-list",
      host && button(t("replay.share.allow"), allow, { icon: "eye", key: "allow-spectators" }),
      button(t("replay.share.players"), playersOnly, { icon: "link", key: "players-only" }),
    ),
  ]);
}

/** @param {Replay} replay */
function fork({ moment: { seq, table }, screen: { client } }) {
  if (table.result) return notice(t("replay.fork.too_late"));
  let seat = client.lead.seat ?? table.turn ?? 0;
  /** @param {Identity} me */
  async function submit(me) {
    const forked = await postGuarded(
      `matches/${client.match}/forks`,
      { at: seq, seat, ...me },
      client.lead.token,
    );
    keepToken(forked.match, forked.token);
    go({ m: forked.match });
  }
  /** @type {[number, string][]} */
  const seats = namesAt(table).map((name, number) => [number, name]);
  askIdentity(
    t("replay.fork"),
    { action: t("replay.fork"), submit, known: myself() ?? anyAnimal() },
    h(
      "div",
      null,
      h("p", null, t("replay.fork.about")),
      field("room.which_seat", seat, (chosen) => seat = chosen, seats),
    ),
  );
}
