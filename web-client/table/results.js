/** The final scores, and what to do next. */

/** @import { View } from "../kit/board.d.ts" */
/** @import { MatchClient } from "../net/client.js" */
/** @import { LiveTable } from "./live.js" */
import { h, picture, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { still } from "../kit/motion.js";
import { oval, paint } from "../kit/paint.js";
import { palette, SEAT_COLOURS } from "../kit/palette.js";
import { sound, speak } from "../kit/sound.js";
import { crowned } from "../kit/winners.js";
import { callWithRetry } from "../net/api.js";
import { keepToken } from "../net/saved-matches.js";
import { originButton } from "../replay/origin.js";
import { showAwards } from "../review/awards.js";
import { avatar, nameOf } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { clearNotice, closeSheets, sheet } from "../ui/dialog.js";
import { go } from "../ui/router.js";
import { standing } from "./layout.js";
import { breakdown } from "./scores.js";

/** @type {(live: LiveTable, celebrate: boolean) => Promise<void>} */
export const openResults = async (live, celebrate) => {
  await stylesheet(new URL("../style/sheets.css", import.meta.url));
  const { client, bundle } = live.screen, view = /** @type {View} */ (live.layout.view);
  const { result, seats, club } = view.table;
  if (!result || live.signal.aborted) return;
  const { scores } = result, winners = crowned(result);
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const ranked = scores.map((_, seat) => seat).sort((a, b) =>
    won(b) - won(a) || scores[b] - scores[a]
  );
  const tieBroken = winners.length > 0 &&
    ranked.some((seat) => !won(seat) && scores[seat] === scores[ranked[0]]);
  const awards = scores.map(() => h("span", "award"));
  const rows = ranked.map((seat) =>
    h(
      "details",
      { class: won(seat) ? "won" : null },
      h(
        "summary",
        "standing",
        avatar(seats[seat], 40),
        h("b", "what", nameOf(seats[seat])),
        h(
          "b",
          "total",
          scores[seat],
          h("small", null, t("table.points_suffix", { n: scores[seat] })),
        ),
        awards[seat],
      ),
      breakdown(bundle, view, seat),
    )
  );
  // The club leads such a device to its next table, so it must stay on this page.
  const waitsForClub = !!live.screen.label;
  const invited = h("p", { class: "invited", role: "status" });
  const announce = () =>
    invited.textContent = client.lead.presence.rematch && view.seat !== null
      ? t("table.rematch_asked")
      : "";
  const shown = new AbortController();
  client.listen(announce, shown.signal);
  announce();
  closeSheets();
  clearNotice();
  sheet(standing(view), [
    winners.length > 0 && h(
      "div",
      "podium",
      winners.map((seat) =>
        h("span", null, crown(), avatar(seats[seat], Math.min(72, 270 / winners.length)))
      ),
    ),
    h("div", "ranking", rows, tieBroken && h("small", null, t("table.tie_broken"))),
    originButton(client.match),
    h(
      "div",
      "afterwards",
      invited,
      waitsForClub && h("p", "invited", t("table.club_next")),
      view.seat !== null && !club &&
        button(t("table.rematch"), () => rematch(client), {
          icon: "restart",
          primary: true,
          key: "rematch",
        }),
      button(t("table.review"), () => live.screen.lookBack(new URLSearchParams("review=1")), {
        icon: "chart",
        key: "review",
      }),
      button(t("table.replay"), () => live.screen.lookBack(), {
        icon: "play",
        key: "watch-replay",
      }),
      button(t("table.download"), () => download(client), { icon: "download", key: "download" }),
      !waitsForClub && button(t("ui.home"), () => go({}), { icon: "home", key: "home" }),
    ),
  ], { kind: "results", closed: () => shown.abort() });
  // So that the child who came last sees their award without looking for it.
  if (view.seat !== null) rows[ranked.indexOf(view.seat)].scrollIntoView({ block: "nearest" });
  showAwards(live.screen, awards);
  if (!celebrate || !winners.length) return;
  sound("win");
  speak(standing(view));
  if (!still()) confetti();
};

/** @param {MatchClient} client */
async function rematch(client) {
  let next = "";
  for (const { token } of new Set([client.lead, ...client.viewers])) {
    ({ match: next } = await callWithRetry("POST", `matches/${client.match}/rematch`, {
      token,
      body: {},
    }));
    keepToken(next, String(token));
  }
  go({ m: next });
}

/** @param {MatchClient} client */
export async function download({ lead, match }) {
  const record = await lead.call("GET", "/record");
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(record)], { type: "application/json" }),
  );
  h("a", { href, download: `zootable-${record.game}-${match}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const crown = () =>
  picture(52, 36, (ctx) => {
    paint(ctx, "M9 33 5 11 17 20 26 6 35 20 47 11 43 33Z", palette.glow, 2.2);
    for (const [x, y] of [[5, 10], [26, 5], [47, 10]]) {
      paint(ctx, oval(x, y, 3.2), palette.cream, 2);
    }
    paint(ctx, oval(26, 25, 3), SEAT_COLOURS.red.fill, 1.6);
  });

function confetti() {
  const colours = Object.values(SEAT_COLOURS);
  const scraps = Array.from({ length: 70 }, (_, index) => {
    const scrap = h("i");
    Object.assign(scrap.style, {
      left: `${100 * Math.random()}%`,
      background: colours[index % colours.length].fill,
      animationDelay: `${1.2 * Math.random()}s`,
      animationDuration: `${1.8 + 1.4 * Math.random()}s`,
    });
    return scrap;
  });
  const shower = document.body.appendChild(h("div", "confetti", scraps));
  setTimeout(() => shower.remove(), 4500);
}
