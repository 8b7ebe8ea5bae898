/** Links for other devices. */

import { fill, h, picture } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { call, serverInfo } from "../net/api.js";
import { button } from "./controls.js";
import { notice, sheet } from "./dialog.js";
import { address } from "./router.js";

/** @param {string} match As it is read aloud. */
export const spaced = (match) => `${match.slice(0, 4)} ${match.slice(4)}`;

/** @param {Record<string, string | number>} query */
export async function publicLink(query) {
  const { url } = await serverInfo();
  const base = url ? url.replace(/\/?$/, "/") : location.origin + location.pathname;
  // LINE then opens it in the real browser, where the seat is remembered.
  return base + address({ ...query, openExternalBrowser: 1 });
}

/**
 * A QR code, the link, a way to send it, and how far it reaches.
 * @param {Record<string, string | number>} query
 * @param {string} [fragment] Browsers keep it out of requests, and so out of logs.
 * @param {string} [message] Copied and sent with the link.
 */
export async function sharePanel(query, fragment = "", message = "") {
  const { reach } = await serverInfo(), link = await publicLink(query) + fragment;
  const text = message ? `${message} ${link}` : link;
  const field = h("input", {
    type: "text",
    readonly: true,
    value: text,
    "aria-label": t("ui.link"),
    "data-key": "link",
    onfocus: () => field.setSelectionRange(0, text.length),
  });
  const copy = () => {
    field.focus();
    field.select();
    // The clipboard's own API is missing on plain http.
    notice(t(document.execCommand("copy") ? "ui.copied" : "ui.copy_by_hand"));
  };
  const send = () => navigator.share(message ? { text } : { url: link }).catch(() => {});
  return h(
    "div",
    "share",
    !message && await qrCode(link),
    h(
      "div",
      "share-link",
      field,
      h(
        "div",
        "row",
        button(t(message ? "menu.nudge.copy" : "ui.copy"), copy, { icon: "link", key: "copy" }),
        "share" in navigator && button(t("ui.send"), send),
      ),
      h("small", null, t(`ui.reach.${reach}`)),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} about
 * @param {Parameters<typeof sharePanel>} link
 */
export async function openShare(title, about, ...link) {
  sheet(title, [h("p", null, about), await sharePanel(...link)]);
}

/** @param {string} link None, if no other device could open it. It is drawn a moment later. */
export async function qrCode(link) {
  if ((await serverInfo()).reach === "computer") return null;
  const square = h("div", "qr");
  call("POST", "qr", { body: { text: link } }).then(
    ({ rows }) => fill(square, qr(rows)),
    () => square.remove(),
  );
  return square;
}

/** @param {string[]} rows */
function qr(rows) {
  const QUIET = 4, CELL = 4, side = (rows.length + 2 * QUIET) * CELL;
  return picture(side, side, (ctx) => {
    ctx.fillStyle = "#fff";
    ctx.fillRect(0, 0, side, side);
    ctx.fillStyle = "#2a1d14";
    rows.forEach((row, y) =>
      [...row].forEach((cell, x) => {
        if (cell === "1") ctx.fillRect((x + QUIET) * CELL, (y + QUIET) * CELL, CELL, CELL);
      })
    );
  }, t("ui.qr"));
}
