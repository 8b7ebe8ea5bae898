/** The waiting room. */

/** @import { Seat, TableChange } from "../types/protocol.d.ts" */
/** @import { Sitting } from "./match.js" */
import { fill, h, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { dropToken } from "../net/keyring.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button, field, select } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { confirmed } from "../ui/dialog.js";
import { askIdentity, myself, rememberMyself } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { go } from "../ui/router.js";
import { settingFields } from "../ui/settings.js";
import { openShare, sharePanel, spaced } from "../ui/share.js";
import { Requests } from "../table/requests.js";
import { LEVELS, takeSeat } from "./opening.js";

export class Room {
  #players = h("section", "panel players");
  #options = h("div");
  #settings = h("div");
  #footer = h("div", "room-footer");
  #requests = new Requests();

  /**
   * @param {Sitting} sitting
   * @param {AbortSignal} signal
   */
  constructor(sitting, signal) {
    this.party = sitting.party;
    this.box = sitting.box;
    this.#open(sitting.root, signal);
  }

  get #hosting() {
    return this.party.lead.seat === this.party.lead.table.host;
  }

  /** @type {(root: HTMLElement, signal: AbortSignal) => Promise<void>} */
  async #open(root, signal) {
    const { party, box: { info, cover, title } } = this;
    const [share] = await Promise.all([
      sharePanel({ m: party.match }),
      stylesheet(new URL("../style/lobby.css", import.meta.url)),
    ]);
    if (signal.aborted) return;
    const openRules = async () => (await import("../ui/rules.js")).openRules(info.id, title);
    const shareSetup = async () =>
      openShare(
        t("room.setup"),
        t("room.setup.about"),
        (await import("./setup.js")).setupQuery(party.lead.table),
      );
    const invitation = h(
      "section",
      "panel invitation",
      h("h2", null, t("room.invite")),
      h("p", "room-code", h("small", null, t("room.code")), h("b", "code", spaced(party.match))),
      share,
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
    party.listen((viewer, news) => {
      if (news.type === "update" && viewer === party.lead && news.public.seats) sound("pop");
      if (["snapshot", "update", "presence", "ended"].includes(news.type)) this.#show();
    }, signal);
    this.#show();
  }

  /** @type {Map<HTMLElement, string>} */
  #drawn = new Map();

  /**
   * Draw a part only when it has changed: someone may have one of its lists open.
   * @type {(part: HTMLElement, state: unknown[], draw: () => import("../kit/dom.js").Child[]) => void}
   */
  #refresh = (part, state, draw) => {
    const now = JSON.stringify([this.#hosting, state]);
    if (this.#drawn.get(part) !== now) fill(part, ...draw());
    this.#drawn.set(part, now);
  };

  #show() {
    const { party } = this, { table, presence, seat } = party.lead;
    if (table.status !== "open") return;
    const { seats, host, options, settings, first } = table;
    const here = party.viewers.map((viewer) => viewer.seat);
    this.#requests.show(party.lead);
    this.#refresh(this.#players, [seats, host, here, presence.online], () => this.#drawPlayers());
    this.#refresh(this.#options, [options, first, seats], () => this.#drawOptions());
    this.#refresh(
      this.#settings,
      [settings],
      () =>
        settingFields(
          settings,
          this.#hosting ? (change) => this.#change({ settings: change }) : null,
        ),
    );
    this.#refresh(this.#footer, [seats, host, seat], () => this.#drawFooter());
    if (this.#hosting && !table.forked_at) {
      remember(`${table.game_id}.choices`, { options, settings });
    }
  }

  /** @param {TableChange} change */
  #change(change) {
    return this.party.lead.call("PATCH", "", change).catch((error) => {
      this.#drawn.clear();
      this.#show();
      throw error;
    });
  }

  #drawPlayers() {
    const { party, box: { info } } = this, { table } = party.lead;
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
        submit: async (who) => party.add(await takeSeat(party.match, { ...who, seat })),
      }, h("p", null, t("room.add_person.about")));
    const addBot = () => party.lead.call("POST", "/seats", { bot: level(), seat });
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
      h("ul", "seats", seats.map((one, number) => this.#drawSeat(one, number))),
      space && party.lead.seat !== null &&
      button(t("room.add_person"), addPerson, { icon: "phone", key: "add-person" }),
      space && this.#hosting && h(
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
  }

  /** @type {(seat: Seat, number: number) => HTMLElement} */
  #drawSeat = (seat, number) => {
    const { party, box: { info } } = this, { table, presence } = party.lead;
    const mine = party.at(number), name = nameOf(seat), path = `/seats/${number}`;
    const editor = mine ?? (seat.bot && this.#hosting ? party.lead : null);
    const notes = [
      number === table.host && t("room.host"),
      mine && t(party.viewers.length > 1 ? "room.this_device" : "room.you"),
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
      const leaving = mine && party.viewers.length === 1;
      const [action, about] = leaving
        ? ["room.leave", "room.leave.about"]
        : ["room.remove", "room.remove.about"];
      const harmless = seat.bot || seat.vacant || mine && !leaving;
      if (!harmless && !await confirmed(t(action, { name }), t(about, { name }))) return;
      if (leaving) mine.socket.close();
      await (mine ?? party.lead).call("DELETE", path).finally(() => leaving && go({}, true));
      if (mine) dropToken(party.match, mine.token);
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
      (mine || this.#hosting) && !(seat.vacant && table.forked_at) &&
        button(
          t(mine && party.viewers.length === 1 ? "room.leave" : "room.remove", { name }),
          remove,
          { icon: "close", bare: true, key: `remove.${number}` },
        ),
    );
  };

  #drawOptions() {
    const { table } = this.party.lead;
    const free = this.#hosting && !table.forked_at;
    /** @type {[number | null, string][]} */
    const starters = Object.values(table.seats).map((seat, number) => [number, nameOf(seat)]);
    return [
      table.forked_at && h("p", null, t("room.fork")),
      !table.forked_at &&
      field("room.first", table.first ?? null, free ? (first) => this.#change({ first }) : null, [[
        null,
        t("room.first.lot"),
      ], ...starters]),
      Object.entries(this.box.info.options).map(([name, { choices }]) =>
        field(
          `option.${name}`,
          table.options[name],
          free ? (value) => this.#change({ options: { ...table.options, [name]: value } }) : null,
          choices,
        )
      ),
    ];
  }

  #drawFooter() {
    const { lead } = this.party, seats = Object.values(lead.table.seats);
    const n = Math.max(
      this.box.info.min_players - seats.length,
      seats.filter((seat) => seat.vacant).length,
    );
    const waiting = n > 0
      ? t("room.need_more", { n })
      : this.#hosting
      ? t("room.ready")
      : t("room.wait_for", { name: seats[lead.table.host].name });
    const start = button(t("room.start"), () => lead.call("POST", "/start", {}), {
      icon: "play",
      primary: true,
      key: "start",
    });
    start.disabled = n > 0;
    const space = seats.length < this.box.info.max_players || seats.some((seat) => seat.vacant);
    const join = lead.seat === null && space &&
      button(t("room.join"), () => go({ m: lead.match }, true), { key: "join" });
    return [h("p", { role: "status" }, waiting), this.#hosting ? start : join];
  }
}
