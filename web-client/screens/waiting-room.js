/** The waiting room. */

/** @import { TableChange } from "../types/protocol.d.ts" */
/** @import { MatchScreen } from "./match.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { loadMoreWords, t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { remember } from "../kit/storage.js";
import { nameOf } from "../ui/avatar.js";
import { button, field, redrawer } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { confirmed } from "../ui/dialog.js";
import { page } from "../ui/page.js";
import { go } from "../ui/router.js";
import { settingFields } from "../ui/settings.js";
import { openShare, sharePanel, spaced } from "../ui/share.js";
import { Requests } from "../table/requests.js";
import { seatList } from "./seats.js";

export class WaitingRoom {
  #players = h("section", "panel players");
  #options = h("div");
  #settings = h("div");
  #footer = h("div", "room-footer");
  #television = h("button");
  #requests = new Requests();
  #redraw = redrawer();

  /**
   * @param {MatchScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.client = screen.client;
    this.bundle = screen.bundle;
    this.#open(screen.root, signal);
  }

  /** @type {(root: HTMLElement, signal: AbortSignal) => Promise<void>} */
  async #open(root, signal) {
    const { client, bundle: { info, rules, cover, title } } = this;
    const [share] = await Promise.all([
      sharePanel({ m: client.match }),
      stylesheet(new URL("../style/lobby.css", import.meta.url)),
    ]);
    if (signal.aborted) return;
    const openRules = async () => (await import("../ui/rules.js")).openRules(info.id, title, rules);
    const shareSetup = async () =>
      openShare(
        t("room.setup"),
        t("room.setup.about"),
        (await import("./setup.js")).setupQuery(client.lead.table),
      );
    const television = async () => {
      const query = { m: client.match, tv: 1 };
      // Whoever only watches is probably at the big screen already.
      if (client.lead.seat === null) return go(query, true);
      await loadMoreWords();
      return openShare(t("menu.television"), t("menu.television.about"), query);
    };
    this.#television = button(t("room.television"), television, {
      icon: "screen",
      quiet: true,
      key: "television",
    });
    const invitation = h(
      "section",
      "panel invitation",
      h("h2", null, t("room.invite")),
      h("p", "room-code", h("small", null, t("room.code")), h("b", "code", spaced(client.match))),
      share,
      this.#television,
    );
    const choices = h(
      "section",
      "panel choices",
      h("h2", null, t("room.options")),
      this.#options,
      h(
        "details",
        null,
        h("summary", { "data-key": "settings" }, t("room.settings")),
        this.#settings,
        button(t("room.setup"), shareSetup, { icon: "link", key: "setup" }),
      ),
    );
    fill(
      root,
      page(
        h(
          "div",
          "room-head",
          coverArt(cover, 56, 56),
          h("h1", null, title),
          button(t("ui.rules"), openRules, { icon: "book", key: "rules" }),
        ),
        this.#requests.element,
        h("div", "room", this.#players, invitation, choices),
        this.#footer,
      ),
    );
    client.listen((viewer, event) => {
      if (event.type === "update" && viewer === client.lead && event.public.seats) sound("pop");
      if (["snapshot", "update", "presence", "ended"].includes(event.type)) this.#show();
    }, signal);
    this.#show();
  }

  #show() {
    const { client } = this, { table, presence, seat } = client.lead;
    if (table.status !== "open") return;
    const { seats, host, options, settings, first } = table;
    const here = client.viewers.map((viewer) => viewer.seat), leader = client.leader?.seat;
    this.#requests.show(client.lead);
    this.#television.hidden = !settings.spectators;
    this.#redraw(
      this.#players,
      [leader, seats, host, here, presence.online],
      () => seatList(client, this.bundle.info),
    );
    this.#redraw(this.#options, [leader, options, first, seats], () => this.#drawOptions());
    this.#redraw(
      this.#settings,
      [leader, settings, client.hosting, here, this.#helpers],
      () => this.#drawSettings(),
    );
    this.#redraw(this.#footer, [leader, seats, host, seat], () => this.#drawFooter());
    if (this.client.hosting && !table.forked_at) {
      remember(`${table.game_id}.choices`, { options, settings });
    }
  }

  /** @param {TableChange} change */
  #change(change) {
    return (this.client.leader ?? this.client.lead).call("PATCH", "", change);
  }

  #drawSettings() {
    const { client } = this;
    const close = async () => {
      if (!await confirmed(t("room.close"), t("room.close.about"))) return;
      await client.quit();
      go({}, true);
    };
    const change = client.leader
      ? (/** @type {TableChange["settings"]} */ settings) => this.#change({ settings })
      : null;
    return [
      settingFields(client.lead.table.settings, change),
      this.#drawHelpers(),
      client.hosting && button(t("room.close"), close, { icon: "bin", key: "close-table" }),
    ];
  }

  get #helpers() {
    const { table, seat } = this.client.lead;
    return seat === null ? null : table.seats[seat].helpers ?? [];
  }

  /** For all the players at this device. In the game, each can change their own. */
  #drawHelpers() {
    const now = this.#helpers;
    /** @type {(name: string) => (on: boolean) => Promise<unknown>} */
    const toggle = (name) => (on) => {
      const helpers = [...this.#helpers?.filter((one) => one !== name) ?? [], ...on ? [name] : []];
      return Promise.all(
        this.client.viewers.map((viewer) =>
          viewer.call("PATCH", `/seats/${viewer.seat}`, { helpers })
        ),
      );
    };
    return now &&
      this.bundle.info.helpers.map((name) =>
        field(`helper.${name}`, now.includes(name), toggle(name))
      );
  }

  #drawOptions() {
    const { table } = this.client.lead;
    const free = this.client.leader && !table.forked_at;
    /** @type {[number | null, string][]} */
    const starters = Object.values(table.seats).map((seat, number) => [number, nameOf(seat)]);
    return [
      table.forked_at && h("p", null, t("room.fork")),
      !table.forked_at &&
      field("room.first", table.first ?? null, free ? (first) => this.#change({ first }) : null, [[
        null,
        t("room.first.lot"),
      ], ...starters]),
      !table.forked_at && this.#drawPresets(),
      Object.entries(this.bundle.info.options).map(([name, { choices }]) =>
        field(
          `option.${name}`,
          table.options[name],
          free ? (value) => this.#change({ options: { [name]: value } }) : null,
          choices,
        )
      ),
    ];
  }

  #drawPresets() {
    const { lead: { table }, leader } = this.client;
    const presets = Object.entries(this.bundle.game.presets ?? {}).map(([name, options]) => {
      const choose = () => this.#change({ options });
      const element = button(t(`preset.${name}`), choose, { key: `preset.${name}` });
      const chosen = Object.entries(options).every(([one, value]) => table.options[one] === value);
      element.setAttribute("aria-pressed", String(chosen));
      element.disabled = !leader;
      return element;
    });
    return presets.length > 0 && h("div", "row presets", presets);
  }

  #drawFooter() {
    const { lead, leader } = this.client, seats = Object.values(lead.table.seats);
    const n = Math.max(
      this.bundle.info.min_players - seats.length,
      seats.filter((seat) => seat.vacant).length,
    );
    const waiting = n > 0
      ? t("room.need_more", { n })
      : leader
      ? t("room.ready")
      : t("room.wait_for", { name: seats[lead.table.host].name });
    const start = button(t("room.start"), () => leader?.call("POST", "/start", {}), {
      icon: "play",
      primary: true,
      key: "start",
    });
    start.disabled = n > 0;
    const space = seats.length < this.bundle.info.max_players || seats.some((seat) => seat.vacant);
    const join = lead.seat === null && space &&
      button(t("room.join"), () => go({ m: lead.match }, true), { key: "join" });
    return [h("p", { role: "status" }, waiting), leader ? start : join];
  }
}
