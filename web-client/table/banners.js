/** The questions that a table rarely has to ask: about a seat, an idle player or a pause. */

/** @import { Child } from "../kit/dom.js" */
/** @import { Watched } from "./alerts.js" */
import { fill, h } from "../kit/dom.js";
import { loadMoreWords, t } from "../kit/i18n.js";
import { nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { Requests } from "./requests.js";
import { isPaused } from "./views.js";

/** A box that is filled again only when its subject changes, so that its buttons stay put. */
class Banner {
  #subject = "";

  /** @param {string} kind */
  constructor(kind) {
    this.element = h("div", { class: kind, "data-guarded": true });
  }

  /** @type {(subject: string, content: () => Child[]) => void} No subject empties it. */
  show = (subject, content) => {
    if (this.#subject === (this.#subject = subject)) return;
    fill(this.element, ...subject ? content() : []);
  };
}

export class Banners {
  #requests = new Requests();
  #away = new Banner("alert");
  #idle = new Banner("alert");
  #pause = new Banner("paused");
  /** The idle seat that this device has chosen to wait for. */
  #excused = /** @type {number | undefined} */ (undefined);

  /**
   * @param {Watched} table
   * @param {HTMLElement} row Beside the board.
   * @param {HTMLElement} overlay Over the board.
   */
  constructor(table, row, overlay) {
    this.table = table;
    // Only the first with something to say shows, so those that a tap dismisses come first.
    row.append(this.#requests.element, this.#idle.element, this.#away.element);
    overlay.append(this.#pause.element);
  }

  show() {
    this.#requests.show(this.table.viewer);
    this.#offerSeatBack();
    this.#offerRobot();
    this.#offerResume();
  }

  #offerSeatBack() {
    const { viewer: { table }, screen: { client } } = this.table;
    const away = client.viewers.find(({ seat }) =>
      !table.result && seat !== null && table.seats[seat].away
    );
    const takeBack = () => away?.call("POST", `/seats/${away.seat}/hand-over`, {});
    this.#away.show(String(away?.seat ?? ""), () => [
      h("p", null, t("table.bot_plays", { name: table.seats[String(away?.seat)].name })),
      button(t("table.take_back"), takeBack, { key: "take-back", primary: true }),
    ]);
  }

  #offerRobot() {
    const { viewer: { table, presence }, screen: { client } } = this.table;
    const { idle } = presence;
    if (idle !== this.#excused) this.#excused = undefined;
    const offered = idle !== undefined && idle === table.turn && idle !== this.#excused &&
      client.lead.seat !== null && !client.at(idle) && !table.seats[idle].bot && !isPaused(table);
    // A robot's turn cannot be taken back, and a child will tap whatever appears.
    const standIn = async () => {
      await loadMoreWords();
      const who = { name: table.seats[String(idle)].name };
      if (!await confirmed(t("menu.replace", who), t("menu.replace.about", who))) return;
      await client.lead.call("POST", `/seats/${idle}/hand-over`, { bot: "normal" });
    };
    const wait = () => {
      this.#excused = idle;
      this.#offerRobot();
    };
    this.#idle.show(offered ? String(idle) : "", () => [
      h("p", null, t("table.idle", { name: nameOf(table.seats[String(idle)]) })),
      h(
        "div",
        "row",
        button(t("table.wait"), wait, { key: "wait" }),
        button(t("table.stand_in"), standIn, { key: "stand-in", icon: "robot" }),
      ),
    ]);
  }

  #offerResume() {
    const { viewer: { table }, screen: { client } } = this.table;
    const resume = () => client.leader?.call("POST", "/pause", { paused: false });
    const host = nameOf(table.seats[table.host]);
    const held = table.paused_by_organiser;
    this.#pause.show(isPaused(table) ? `${!!client.leader} ${host} ${held}` : "", () => [
      h(
        "div",
        null,
        icon("pause"),
        h("h2", null, t("table.paused")),
        held
          ? h("p", null, t("table.paused.organiser"))
          : client.leader
          ? button(t("table.resume"), resume, { icon: "play", key: "resume", primary: true })
          : h("p", null, t("table.paused.about", { name: host })),
      ),
    ]);
  }
}
