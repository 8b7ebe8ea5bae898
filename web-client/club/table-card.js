/** One table in the overview: its players, how it is doing, and the game's own board made small. */

/** @import { Board, Shell } from "../kit/board.d.ts" */
/** @import { Bundle } from "../games/registry.js" */
/** @import { ClubSeat, TableBoard } from "../types/protocol.d.ts" */
/** @import { ClubClient, NumberedTable } from "./client.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { preference } from "../table/layout.js";
import { publicView } from "../table/views.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { linkTo } from "../ui/router.js";
import { hasWon } from "./results.js";
import { openTableSheet } from "./table-sheet.js";

/** A board is laid out at least this large, and then scaled down to its card. */
const LEAST = { width: 620, height: 400 };

/** @param {ClubSeat} seat */
const isMissing = ({ player, online }) => !player.bot && !online;

/** @type {(table: NumberedTable, board?: TableBoard) => string} The one thing most worth knowing. */
export const stateOf = ({ status, seats, paused }, board) => {
  if (status !== "playing") return status;
  if (paused || board?.public.paused) return "paused";
  if (seats.some(isMissing)) return "offline";
  if (board?.stuck) return "stuck";
  return board?.public.last_round ? "last_round" : "playing";
};

export class TableCard {
  #state = h("span", "badge");
  #players = h("ul", "club-players");
  #surface = h("div", { class: "board club-surface", inert: true, "aria-hidden": true });
  #frame = h("div", "club-board", this.#surface);
  #resizes = new ResizeObserver(() => this.#scale());
  #board = /** @type {Board | null} */ (null);
  #shown = /** @type {TableBoard | undefined} */ (undefined);
  #drawn = "";

  /**
   * @param {ClubClient} client
   * @param {Bundle} bundle
   * @param {NumberedTable} table
   */
  constructor(client, bundle, { number, match }) {
    this.bundle = bundle;
    const name = t("club.table", { n: number + 1 });
    const manage = () => openTableSheet(client, bundle.info, number);
    const link = linkTo({ club: client.club, m: match, tv: 1 });
    /** @param {MouseEvent} event Before the start there is nothing to watch, only seats to fill. */
    const onclick = (event) => {
      if (this.element.dataset.state !== "open") return link.onclick(event);
      event.preventDefault();
      manage();
    };
    this.element = h(
      "article",
      { class: "club-card", "data-match": match },
      h(
        "header",
        null,
        h("h2", null, h("a", { ...link, onclick, "data-key": `watch.${number}` }, name)),
        this.#state,
        button(t("club.table.manage", { name }), manage, {
          icon: "sliders",
          bare: true,
          key: `table.${number}`,
        }),
      ),
      this.#frame,
      this.#players,
    );
    this.#resizes.observe(this.#frame);
  }

  /** @type {(table: NumberedTable, board?: TableBoard) => void} After a reconnection boards come later. */
  show = (table, board = this.#shown) => {
    const dealt = board && Object.keys(board.public.game).length > 0;
    const view = dealt && publicView({ seq: board.seq, table: withNames(board.public) }, []);
    if (view && board.public !== this.#shown?.public) {
      this.#board ??= this.bundle.game.mount(this.#surface, this.#shell());
      this.#board.show({ ...view, small: true }, [], true);
    }
    this.#shown = board;
    const state = stateOf(table, board), { turn, result } = board?.public ?? {};
    const scores = table.seats.map((_, seat) =>
      result?.scores[seat] ?? (view ? this.bundle.game.score(view, seat) : null)
    );
    const drawn = JSON.stringify([state, table.seats, scores, turn, result]);
    if (this.#drawn === (this.#drawn = drawn)) return;
    this.element.dataset.state = state;
    this.#state.textContent = t(`club.state.${state}`);
    const rows = table.seats.map((seat, n) => {
      const won = hasWon(result, n), gone = table.status === "playing" && isMissing(seat);
      const mark = won ? "cup" : seat.player.away ? "robot" : gone ? "moon" : null;
      const note = won ? "club.won" : seat.player.away ? "ui.bot" : "table.offline";
      return h(
        "li",
        { "aria-current": n === turn, class: seat.player.vacant && "vacant" },
        avatar(seat.player, 40),
        h("span", "club-player", nameOf(seat.player)),
        mark && icon(mark),
        mark && h("span", "sr-only", t(note)),
        table.status === "open" ? seat.held && icon("check") : h("b", null, scores[n]),
      );
    });
    fill(this.#players, rows);
  };

  destroy() {
    this.#resizes.disconnect();
    this.#board?.destroy();
    this.element.remove();
  }

  #scale() {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    const scale = Math.min(1, width / LEAST.width, height / LEAST.height);
    if (!scale) return;
    this.#surface.dataset.scale = String(scale);
    Object.assign(this.#surface.style, {
      width: `${width / scale}px`,
      height: `${height / scale}px`,
      transform: `scale(${scale})`,
    });
  }

  /** @returns {Shell} Nobody plays here, so it lends the board nothing but its cards. */
  #shell() {
    const nothing = () => {};
    return {
      catalogue: this.bundle.catalogue,
      act: () => Promise.resolve(false),
      prompt: nothing,
      notice: nothing,
      announce: nothing,
      tip: nothing,
      sheet: () => nothing,
      preference: (name) => preference(this.bundle, name),
    };
  }
}

/** @param {TableBoard["public"]} table */
const withNames = (table) => ({
  ...table,
  seats: Object.fromEntries(
    Object.entries(table.seats).map(([n, seat]) => [n, { ...seat, name: nameOf(seat) }]),
  ),
});
