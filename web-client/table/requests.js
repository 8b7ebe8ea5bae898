/** @import { Viewer } from "../net/viewer.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";

/** Asks a seated player whether to let someone back into an offline seat. */
export class Requests {
  element = h("div", { class: "alert", role: "status", "data-guarded": true });
  #shown = /** @type {string | undefined} */ (undefined);

  /** @param {Viewer} viewer */
  show(viewer) {
    const request = viewer.seat === null ? undefined : viewer.presence.requests?.[0];
    // The request and the table arrive apart, so after a renumbering the name may follow later.
    const name = request && viewer.table.seats[request.seat]?.name;
    if (this.#shown === (this.#shown = request && `${request.id} ${name}`)) return;
    if (!request) return fill(this.element);
    const answer = (/** @type {boolean} */ allow) =>
      viewer.call("POST", `/requests/${request.id}`, { allow });
    fill(
      this.element,
      h("p", null, t("table.seat_asked", { name })),
      h(
        "div",
        "row",
        button(t("table.refuse"), () => answer(false), { key: "refuse" }),
        button(t("table.allow"), () => answer(true), { key: "allow", primary: true }),
      ),
    );
  }
}
