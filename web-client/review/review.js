/** The review of a finished match: a sheet over its replay. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Awards, Review, ReviewedTurn, TriedLine, Why } from "../types/protocol.d.ts" */
/** @import { Coach, Move } from "./coach.d.ts" */
import { loadCoach } from "../games/registry.js";
import { fill, h, stylesheet } from "../kit/dom.js";
import { loadMoreWords, t } from "../kit/i18n.js";
import { canSpeak, speak } from "../kit/sound.js";
import { scoreChart } from "../replay/chart.js";
import { isYoung } from "../table/layout.js";
import { avatar, namesAt } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { closeSheets, explain as explainError, notice, sheet } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { chanceChart, luckAndChoices } from "./chances.js";
import { awardParts, explain, pictogram, reasonLine, STAR, stepItems } from "./pictures.js";
import { Practice } from "./practice.js";
import { betterMoves, percent, playedMoves, sharedMoves, turnNumber } from "./turns.js";

const POLL_MS = 500;

/** Keeps a match's review, and the reader's place in it, for as long as the replay is open. */
export class ReviewSheet {
  #body = h("div", "review");
  #page = h("div", "review-page");
  #review = /** @type {Review | null} */ (null);
  #awards = /** @type {Awards["awards"]} */ ({});
  /** @type {Map<ReviewedTurn, Promise<TriedLine>>} */
  #lines = new Map();
  #place = { top: 0, key: "" };

  /** @param {Replay} replay */
  static async load(replay) {
    const { info, rules } = replay.screen.bundle;
    const [coach] = await Promise.all([
      loadCoach(info.id, rules, () => !replay.screen.route.signal.aborted),
      loadMoreWords("awards"),
      loadMoreWords("review"),
      stylesheet(new URL("review.css", import.meta.url)),
    ]);
    return new ReviewSheet(replay, coach);
  }

  /**
   * @param {Replay} replay
   * @param {Coach} coach
   */
  constructor(replay, coach) {
    const { client, bundle } = replay.screen, { table } = client.lead;
    this.replay = replay;
    this.coach = coach;
    this.young = isYoung(bundle.cover);
    this.names = namesAt(table);
    const person = Object.values(table.seats).findIndex(({ bot, away }) => !bot || away);
    /** Whose turns are shown. */
    this.seat = typeof replay.viewpoint === "number"
      ? replay.viewpoint
      : client.lead.seat ?? Math.max(0, person);
  }

  open() {
    const shown = new AbortController();
    const closed = () => {
      shown.abort();
      this.replay.updateAddress(false);
    };
    closeSheets();
    sheet(t("review.title"), this.#body, { kind: "wide reviewing", closed });
    this.replay.updateAddress(true);
    if (!this.#review) return this.#wait(shown.signal);
    /** @type {Element} */ (this.#body.parentElement).scrollTop = this.#place.top;
    const left = this.#body.querySelector(`[data-key="${this.#place.key}"]`);
    if (left instanceof HTMLElement) left.focus({ preventScroll: true });
  }

  /** The hint at the replay's moment, on a board where the turn can be played on. */
  async hint() {
    const { moment, screen } = this.replay;
    if (moment.table.turn === undefined) return notice(t("practice.no_hint"));
    const hint = await screen.client.lead.call("GET", `/review/hint?at=${moment.seq}`);
    // The game was ended during this turn, so there is none to compare a try with.
    if (!hint.attempt) return notice(t(`hint.${hint.reason}`));
    await Practice.start(this, { ...hint.attempt, guided: true });
  }

  /** @param {Why} why */
  reason(why) {
    return explain(this.coach, why, this.replay.screen.bundle.catalogue, this.names);
  }

  /** @param {AbortSignal} signal */
  async #wait(signal) {
    const { lead } = this.replay.screen.client, label = t("review.working");
    const bar = h("progress", { max: 1, value: 0, "aria-label": label });
    const emblem = pictogram(Object.values(this.coach.emblems)[1], 96);
    fill(this.#body, h("div", "review-wait", emblem, h("p", { role: "status" }, label), bar));
    try {
      this.#awards = (await lead.call("GET", "/awards")).awards;
      while (!signal.aborted) {
        const answer = await lead.call("GET", "/review");
        if (answer.turns) return this.#begin(answer);
        bar.value = answer.done;
        await new Promise((done) => setTimeout(done, POLL_MS));
      }
    } catch (error) {
      const reason = explainError(error);
      if (!reason) throw error;
      if (signal.aborted) return;
      const again = button(t("review.retry"), () => this.#wait(signal), { key: "retry" });
      fill(this.#body, h("div", "review-wait", h("p", { role: "alert" }, reason), again));
    }
  }

  /** @param {Review} review */
  #begin(review) {
    this.#review = review;
    const tabs = Object.values(this.replay.screen.client.lead.table.seats).map((player, seat) =>
      h(
        "button",
        { "data-key": `review.seat.${seat}`, onclick: () => choose(seat) },
        avatar(player, 36),
        h("span", null, this.names[seat]),
      )
    );
    /** @param {number} seat */
    const choose = (seat) => {
      this.seat = seat;
      tabs.forEach((tab, number) => tab.setAttribute("aria-pressed", String(number === seat)));
      fill(this.#page, ...this.#pageOf(review));
    };
    choose(this.seat);
    fill(
      this.#body,
      h("div", { class: "review-tabs", role: "group", "aria-label": t("review.whose") }, tabs),
      this.#page,
    );
    this.replay.layout.log.announce(t("review.ready"));
  }

  /** @type {(review: Review) => Child[]} A child's leads with what went well, and has no figures. */
  #pageOf = (review) => {
    const { seat, young, replay: { moments } } = this, name = this.names[seat];
    const { best, costliest, turns } = review.seats[seat];
    /** @param {number} index */
    const seek = (index) => this.#leave("", () => this.replay.seek(index));
    const award = h("p", "award", awardParts(this.coach, this.#awards[seat], young ? 96 : 56));
    const charts = part(
      t("review.chances.of", { name }),
      chanceChart(review, moments, seat, seek),
      h("h3", null, t("review.points")),
      scoreChart(moments, seek, 90).element,
      h("small", null, t("review.chances.about")),
    );
    const luck = part(t("review.luck.title"), luckAndChoices(review, seat, name));
    const praise = best !== undefined &&
      part(t(young ? "review.best.young" : "review.best"), this.#card(review, best));
    const nothing = t(
      turns ? young ? "review.nothing.young" : "review.nothing" : "review.no_turns",
      {
        name,
      },
    );
    const ideas = costliest.length
      ? part(
        t(young ? "review.ideas" : "review.costliest"),
        costliest.map((turn, rank) => this.#card(review, turn, rank + 1)),
      )
      : h("p", "reason nothing", turns > 0 && pictogram(STAR, 56), h("span", null, nothing));
    const turnsPart = h("div", "review-turns", young ? [award, praise, ideas] : [ideas, praise]);
    if (!young) return [h("div", "review-charts", charts), turnsPart, h("div", null, luck, award)];
    const summary = h("summary", { "data-key": "review.grown-ups" }, t("review.grown_ups"));
    return [turnsPart, h("details", null, summary, charts, luck)];
  };

  /** @type {(review: Review, index: number, rank?: number) => HTMLElement} Unranked, the best. */
  #card = (review, index, rank) => {
    const { young, replay } = this, turn = review.turns[index], from = rank ? turn.shared ?? 0 : 0;
    const reason = turn.why && this.reason(turn.why);
    const title = t("review.turn", { n: turnNumber(review, turn) });
    /** @type {(name: string, icon: "eye" | "restart" | "play", work: () => unknown) => HTMLElement} */
    const action = (name, icon, work) => {
      const key = `review.${name}.${rank ?? "best"}`;
      const element = button(t(`review.${name}`), () => this.#leave(key, work), { icon, key });
      element.setAttribute("aria-label", `${t(`review.${name}`)}: ${title}`);
      return element;
    };
    /** @param {boolean} guided */
    const practise = (guided) =>
      Practice.start(this, {
        at: turn.first - 1,
        moves: guided ? sharedMoves(turn) : [],
        turn,
        guided,
      });
    const played = this.#steps(t("review.played"), playedMoves(replay.moments, turn).slice(from));
    return h(
      "article",
      { class: rank ? "turn-card" : "turn-card best", "data-first": turn.first },
      h(
        "header",
        null,
        h("span", { class: "rank", "aria-hidden": true }, rank ?? "✓"),
        h("h4", null, title),
        !!rank && !young && h("span", "badge", t("review.loss", { share: percent(turn.loss) })),
        young && canSpeak && reason &&
          button(t("table.say"), () => speak(reason.text, true), { icon: "speaker", bare: true }),
      ),
      played,
      h("div", "better", !!rank && this.#betterSteps(turn), reason && reasonLine(reason)),
      h(
        "div",
        "row",
        rank
          ? [
            action("show", "eye", () => practise(true)),
            action("try", "restart", () => practise(false)),
          ]
          : action("watch", "play", () => replay.watch(turn.first - 1, turn.last)),
      ),
    );
  };

  /** @type {(label: string, moves: Move[], goesOn?: boolean) => HTMLElement} */
  #steps = (label, moves, goesOn) =>
    h(
      "div",
      "steps",
      h("b", null, label),
      h(
        "ol",
        null,
        stepItems(this.coach, moves, this.replay.screen.bundle.catalogue),
        goesOn && h("li", "onward", icon("next"), t("review.onward")),
      ),
    );

  /** @param {ReviewedTurn} turn Its pictures come when the server has played the moves out. */
  #betterSteps(turn) {
    const label = t(this.young ? "review.better.young" : "review.better");
    const row = this.#steps(label, []), attempt = { at: turn.first - 1, moves: turn.better };
    const line = this.#lines.get(turn) ??
      this.replay.screen.client.lead.call("POST", "/review/line", attempt);
    this.#lines.set(turn, line);
    line.then(
      ({ positions }) => {
        const moves = betterMoves(positions, turn).slice(turn.shared ?? 0);
        // It stops short at a draw or a roll, since the rest depends on what comes.
        const goesOn = positions[positions.length - 1].legal.length > 0;
        row.replaceWith(this.#steps(label, moves, goesOn));
      },
      // The reason and the board still tell it.
      () => this.#lines.delete(turn),
    );
    return row;
  }

  /** @type {(key: string, work: () => unknown) => Promise<void>} Go to the board. */
  #leave = async (key, work) => {
    this.#place = { top: this.#body.parentElement?.scrollTop ?? 0, key };
    await work();
    closeSheets();
  };
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const part = (title, ...content) => h("section", null, h("h3", null, title), ...content);
