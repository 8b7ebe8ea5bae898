/** The replay's sheet: the chart, a link to this moment, the record, and playing on. */

/** @import { Replay } from "./replay.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { download } from "../table/results.js";
import { namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { openShare } from "../ui/share.js";
import { scoreChart } from "./chart.js";
import { fork } from "./fork.js";
import { originButton } from "./origin.js";

/** @param {Replay} replay */
export function openExtras(replay) {
  const { over, moments, screen: { client } } = replay, { club } = client.lead.table;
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
      over && !club && button(t("replay.fork"), () => fork(replay), { icon: "fork", key: "fork" }),
      originButton(client.match),
      button(t("replay.share"), () => share(replay), { icon: "link", key: "share" }),
      over &&
        button(t("table.download"), () => download(client), { icon: "download", key: "download" }),
      !(club && client.lead.seat !== null) &&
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
