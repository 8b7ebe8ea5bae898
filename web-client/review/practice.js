/** One turn of a finished match, played again on its own board. The server stores nothing of it. */

/** @import { Action, GameEvent, Table, View } from "../kit/board.d.ts" */
/** @import { ReviewedTurn, Tried, TriedPosition, Verdict } from "../types/protocol.d.ts" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { ReviewSheet } from "./review.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { still } from "../kit/motion.js";
import { indexAt } from "../replay/moments.js";
import { TableLayout } from "../table/layout.js";
import { eventsIn, publicView } from "../table/views.js";
import { button } from "../ui/controls.js";
import { closeSheets, complain, onBack } from "../ui/dialog.js";
import { sharedMoves } from "./turns.js";
import { openVerdict } from "./verdict.js";

/** Time to see the last move before the verdict covers it. */
const VERDICT_DELAY = 1400;

/**
 * @typedef {object} Start
 * @property {number} at Where the turn begins.
 * @property {Action[]} [moves] Those already made.
 * @property {ReviewedTurn} [turn] The review's, which has a better way.
 * @property {boolean} [guided] Point at a good move in each position.
 */

export class Practice {
  /** @type {Action[]} */
  #moves = [];
  /** What each of them brought about. @type {GameEvent[][]} */
  #events = [];
  #guided = false;
  /** Whether the moves so far are those that Show me leads to. */
  asShown = false;
  #verdict = /** @type {Verdict | undefined} */ (undefined);
  #busy = false;
  #timer = 0;
  #lifetime = new AbortController();

  /** @type {(review: ReviewSheet, start: Start) => Promise<void>} */
  static start = async (review, start) => {
    const practice = new Practice(review, start);
    await practice.#go(start.moves ?? [], start.guided);
  };

  /**
   * @param {ReviewSheet} review
   * @param {Start} start
   */
  constructor(review, { at, turn }) {
    const { moments, screen } = review.replay;
    this.review = review;
    this.at = at;
    this.turn = turn;
    this.past = moments.slice(0, indexAt(moments, at) + 1);
    this.layout = new TableLayout(screen.bundle, { act: (action) => this.#play(action) });
    /** @type {(key: string, label: string, icon: IconName, work: () => unknown) => HTMLButtonElement} */
    const tool = (key, label, icon, work) => button(t(label), work, { icon, key });
    this.tools = {
      back: tool(
        "back",
        turn ? "practice.back" : "practice.back.replay",
        "back",
        () => this.leave(),
      ),
      restart: tool("restart", "practice.restart", "restart", () => this.restart()),
      undo: tool("undo", "table.undo", "undo", () => this.#undo()),
      hint: tool("hint", "table.hint", "bulb", () => this.#go(this.#moves, true)),
      result: tool("result", "practice.result", "cup", () => this.#judge()),
      next: tool("next", "practice.next", "next", () => this.#playHint()),
    };
    this.layout.tools.append(...Object.values(this.tools));
    this.layout.tools.dataset.guarded = "";
    this.layout.element.classList.add("practice");
  }

  restart() {
    return this.#go([], false);
  }

  /** Show a good way from the start or, if the review has one, from where the better turn parts. */
  guide() {
    return this.#go(this.turn ? sharedMoves(this.turn) : [], true);
  }

  leave() {
    closeSheets();
    this.#lifetime.abort();
    if (this.turn) this.review.open();
  }

  #undo() {
    if (this.#moves.length) return this.#go(this.#moves.slice(0, -1));
  }

  #playHint() {
    const action = this.layout.view?.hint?.action;
    if (action) return this.#play(action);
  }

  /** @param {Action} action */
  #play(action) {
    return this.#go([...this.#moves, action]).catch((error) => (complain(error), false));
  }

  /**
   * Show the position after these moves. False if another is still on its way.
   * @param {Action[]} moves
   */
  async #go(moves, guided = this.#guided) {
    if (this.#busy) return false;
    const { element } = this.layout, { replay } = this.review;
    element.toggleAttribute("data-busy", this.#busy = true);
    try {
      /** @type {Tried} */
      const tried = await replay.screen.client.lead.call("POST", "/review/try", {
        at: this.at,
        moves,
      });
      if (this.#lifetime.signal.aborted) return false;
      if (!this.layout.board && !this.#mount()) return false;
      const isStart = String(moves) === String(this.turn ? sharedMoves(this.turn) : []);
      const hinted = String([...this.#moves, this.layout.view?.hint?.action]) === String(moves);
      this.asShown = guided && (isStart || this.asShown && hinted);
      this.#guided = guided;
      this.#show(moves, tried);
      return true;
    } finally {
      element.toggleAttribute("data-busy", this.#busy = false);
    }
  }

  #mount() {
    const { signal } = this.#lifetime;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    if (!this.review.replay.cover(this.layout, this.#lifetime)) return false;
    onBack(() => this.leave(), signal);
    this.layout.badges.append(h("span", "badge", t("practice.badge")));
    // After the sheet that led here has closed, and has given the focus back.
    setTimeout(() => this.layout.root.matches(":focus-within") || this.layout.focusBoard());
    return true;
  }

  /** @type {(moves: Action[], tried: Tried) => void} */
  #show = (moves, { seat, position, verdict }) => {
    const { layout, tools, review } = this, before = this.#moves;
    const stepped = !!layout.view && moves.length === before.length + 1 && begins(moves, before);
    const events = /** @type {GameEvent[]} */ (position.events);
    this.#events = moves.map((_, n) =>
      n === moves.length - 1 ? events : begins(before, moves.slice(0, n + 1)) ? this.#events[n] : []
    );
    this.#moves = moves;
    const table = /** @type {Table} */ (/** @type {unknown} */ (position.public));
    const tried = this.#events.map((events, n) => ({ seq: this.at + 1 + n, events }));
    // A replay's moments have every seat's events, and a board is to have only this seat's.
    const told = eventsIn([...this.past, ...tried]).filter((event) =>
      !review.replay.screen.bundle.game.fleeting?.events.includes(event.type) || event.seat === seat
    );
    const { hint, caption } = this.#guidance(position);
    /** @type {View} */
    const view = {
      ...publicView({ seq: this.at + moves.length, table }, told),
      mode: "live",
      seat,
      mine: position.private.game,
      legal: position.legal,
      advice: position.advice,
      advised: true,
      hint,
      // Nobody can be asked to remember a peek from a game that is over.
      helpers: review.replay.screen.bundle.info.helpers,
    };
    layout.prompt.caption = verdict ? t("practice.over") : caption;
    if (stepped) layout.log.add(tried[tried.length - 1], review.names);
    else layout.log.replace([...this.past, ...tried], review.names);
    layout.show(view, stepped ? events : [], !stepped);
    for (const one of [tools.undo, tools.restart]) {
      one.setAttribute("aria-disabled", String(!moves.length));
    }
    tools.next.hidden = !view.hint;
    tools.hint.hidden = !!view.hint || !!verdict;
    tools.result.hidden = !verdict;
    this.#verdict = verdict;
    clearTimeout(this.#timer);
    if (verdict) {
      this.#timer = setTimeout(() => this.#judge(), still() ? 0 : VERDICT_DELAY);
    }
  };

  /** @type {(position: TriedPosition) => { hint: View["hint"], caption: string | null }} */
  #guidance = ({ hint = null }) => {
    const { better = [], why, shared = 0 } = this.turn ?? {}, moves = this.#moves;
    if (!hint || !this.#guided) return { hint: null, caption: null };
    const next = begins(better, moves) ? better[moves.length] : undefined;
    if (!next) return { hint, caption: null };
    const reason = String(next) === String(hint.action) ? hint.reason : "better_turn";
    // The review's reason is for all that differs, so it fits a move only if that is all.
    const isAll = moves.length === shared && better.length === shared + 1;
    const caption = why && isAll ? this.review.reason(why).text : null;
    return { hint: { action: next, reason }, caption };
  };

  #judge() {
    clearTimeout(this.#timer);
    closeSheets();
    if (this.#verdict) openVerdict(this, this.#verdict, Number(this.layout.view?.seat));
  }
}

/** @type {(moves: Action[], start: Action[]) => boolean} */
const begins = (moves, start) => start.every((move, n) => String(move) === String(moves[n]));
