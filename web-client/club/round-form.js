/** Setting up a round: one game with its choices for everyone, and who sits where. */

/** @import { Bundle } from "../games/registry.js" */
/** @import { Devices, Level, NewRound, Options, Settings } from "../types/protocol.d.ts" */
/** @import { ClubClient } from "./client.js" */
import { GAMES, loadBundle, loadCover } from "../games/registry.js";
import { fill, h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { randomHex } from "../net/api.js";
import { refusal, refused } from "../net/refusal.js";
import { LEVELS } from "../screens/new-table.js";
import { button, field } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { confirmed } from "../ui/dialog.js";
import { playFields } from "../ui/settings.js";
import { editRoster } from "./menu.js";
import { saveClub, savedClub } from "./saved.js";
import { SeatingPlan } from "./seating-plan.js";

/** @type {Settings} */
const USUAL = { undo: true, hints: true, spectators: true, listed: false, clock: 0, pace: 800 };
const USUAL_SIZE = 4;
/** @type {Devices[]} */
const DEVICES = ["tablets", "phones"];

export class RoundForm {
  #games = h("div", { class: "club-games", role: "group", "aria-label": t("club.round.game") });
  #choices = h("div");
  #more = h("div");
  #status = h("p", { role: "status" });
  #start = button(t("club.round.start"), () => this.#deal(), {
    icon: "play",
    primary: true,
    key: "start-round",
  });
  #id = randomHex(8);
  #bundle = /** @type {Bundle} */ ({});
  #wanted = "";
  /** A game takes a moment to load, in which Start must not deal the one before. */
  #choosing = Promise.resolve();
  #size = USUAL_SIZE;
  #robots = /** @type {Level | null} */ (null);
  /** @type {Options} */
  #options = {};
  /** @type {Set<string>} */
  #helpers = new Set();

  /**
   * @param {ClubClient} client
   * @param {number[][]} earlier Who has sat together before.
   * @param {() => void} dealt
   */
  constructor(client, earlier, dealt) {
    const { round } = client.view, { absent } = savedClub(client.club);
    this.client = client;
    this.dealt = dealt;
    this.settings = round?.settings ?? USUAL;
    /** @type {Devices} */
    this.devices = round?.devices ?? "tablets";
    if (round) {
      this.#size = Math.max(0, ...client.tables.map(({ seats }) => seats.length)) || USUAL_SIZE;
    }
    this.plan = new SeatingPlan(earlier, absent?.day === today() ? absent.members : [], () => {
      const { tables } = this.plan;
      this.#status.textContent = t("club.round.size", {
        n: tables.flat().length,
        m: tables.length,
      });
      this.#start.disabled = !tables.length;
      saveClub(client.club, { absent: { day: today(), members: [...this.plan.absent] } });
    });
  }

  /** @type {(client: ClubClient, dealt: () => void, signal: AbortSignal) => Promise<HTMLElement[]>} */
  static open = async (client, dealt, signal) => {
    const played = client.view.round ? (await client.results()).matches : [];
    const earlier = played.filter(({ status }) => status !== "open")
      .map(({ seats }) => seats.flatMap(({ member }) => member ?? []));
    const form = new RoundForm(client, earlier, dealt);
    await form.#offerGames();
    await form.#choose(client.view.round?.game ?? GAMES[0]);
    let { members } = client.view;
    client.listen(() => {
      if (JSON.stringify(members) !== JSON.stringify(members = client.view.members)) form.#replan();
    }, signal);
    return form.#draw();
  };

  #draw() {
    const shuffle = button(t("club.plan.shuffle"), () => this.plan.shuffle(), {
      icon: "restart",
      key: "shuffle",
    });
    const roster = button(t("club.roster.edit"), () => editRoster(this.client), {
      icon: "people",
      key: "edit-roster",
    });
    const more = h("summary", { "data-key": "more" }, t("club.round.more"));
    return [
      h(
        "div",
        "club-setup",
        h(
          "section",
          "panel choices",
          h("h2", null, t("club.round", { n: (this.client.view.round?.number ?? 0) + 1 })),
          this.#games,
          this.#choices,
          h("details", null, more, this.#more),
        ),
        h(
          "section",
          "panel",
          h("div", "club-bar", h("h2", null, t("club.plan")), shuffle, roster),
          h("small", null, t("club.plan.about")),
          this.plan.element,
        ),
      ),
      h("div", "room-footer", this.#status, this.#start),
    ];
  }

  async #offerGames() {
    const covers = await Promise.all(GAMES.map((id) => loadCover(id)));
    const buttons = GAMES.map((id, n) => {
      const choose = button(
        covers[n].text[language].name,
        () => this.#choosing = this.#choose(id),
        {
          key: `game.${id}`,
        },
      );
      choose.prepend(coverArt(covers[n], 120, 72));
      return choose;
    });
    fill(this.#games, buttons);
  }

  /** @param {string} id */
  async #choose(id) {
    const bundle = await loadBundle(this.#wanted = id), { round } = this.client.view;
    if (id !== this.#wanted) return;
    this.#bundle = bundle;
    const { info } = bundle, same = round?.game === id && round.rules === bundle.rules;
    this.#options = same ? { ...round.options } : {};
    this.#helpers = new Set(same ? round.helpers : []);
    this.#size = Math.min(info.max_players, Math.max(info.min_players, this.#size));
    [...this.#games.children].forEach((one, n) =>
      one.setAttribute("aria-pressed", `${GAMES[n] === id}`)
    );
    this.#drawChoices();
    this.#drawMore();
    this.#replan();
  }

  #replan() {
    const { min_players: least, max_players: most } = this.#bundle.info;
    const wish = { size: this.#size, least, most, robots: this.#robots };
    this.plan.update(this.client.view.members, wish);
  }

  #drawChoices() {
    const { min_players: least, max_players: most } = this.#bundle.info;
    /** @type {[number, string][]} */
    const sizes = Array.from({ length: most - least + 1 }, (_, n) => [least + n, `${least + n}`]);
    /** @type {[Level | null, string][]} */
    const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
    fill(
      this.#choices,
      field("club.devices", this.devices, (to) => this.devices = to, DEVICES),
      field("club.size", this.#size, (size) => {
        this.#size = size;
        this.#replan();
      }, sizes),
      field("club.robots", this.#robots, (level) => {
        this.#robots = level;
        this.#replan();
      }, [[null, t("club.robots.none")], ...levels]),
    );
  }

  #drawMore() {
    const { info, game } = this.#bundle;
    const presets = Object.entries(game.presets ?? {}).map(([name, options]) =>
      button(t(`preset.${name}`), () => {
        Object.assign(this.#options, options);
        this.#drawMore();
      }, { key: `preset.${name}` })
    );
    fill(
      this.#more,
      presets.length > 0 && h("div", "row presets", presets),
      Object.entries(info.options).map(([name, { choices, default: usual }]) =>
        field(
          `option.${name}`,
          this.#options[name] ?? usual,
          (to) => this.#options[name] = to,
          choices,
        )
      ),
      info.helpers.map((name) =>
        field(
          `helper.${name}`,
          this.#helpers.has(name),
          (on) => this.#helpers[on ? "add" : "delete"](name),
        )
      ),
      playFields(this.settings, (change) => this.settings = { ...this.settings, ...change }),
    );
  }

  async #deal() {
    await this.#choosing;
    const { client } = this, n = client.tables.filter(({ status }) => status !== "finished").length;
    const after = client.view.round?.number ?? 0;
    if (n && !await confirmed(t("club.end"), t("club.end.about", { n }))) return;
    if (n) await client.call("POST", "/end", {});
    // After a lost answer, the tables that were just ended may be those of this very form.
    if (n) this.#id = randomHex(8);
    /** @type {NewRound} */
    const round = {
      id: this.#id,
      after,
      game: this.#bundle.info.id,
      tables: this.plan.occupants,
      options: this.#options,
      settings: this.settings,
      helpers: [...this.#helpers],
      devices: this.devices,
    };
    await client.call("POST", "/rounds", round).catch((error) => {
      const isSecond = refused(error, "stale") && client.view.round?.number !== after;
      throw isSecond ? refusal("club_dealt") : error;
    });
    this.dealt();
  }
}

const today = () => new Date().toDateString();
