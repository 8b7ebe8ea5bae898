/** The few fixed things that players can say, and spectators cheer. */

/** @import { Cheer, Emote, Reaction } from "../types/protocol.d.ts" */
/** @import { LiveTable } from "./live.js" */
import { h, picture, stylesheet } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { oval, paint } from "../kit/paint.js";
import { palette } from "../kit/palette.js";
import { sound } from "../kit/sound.js";
import { nameOf } from "../ui/avatar.js";
import { sheet } from "../ui/dialog.js";

const HAPPY_EYES = "M13 21q3-5 6 0M29 21q3-5 6 0";
const OPEN_EYES = "M16.5 19v2.5M31.5 19v2.5";

/** @type {Record<Emote, { lines: string, filled?: [string, string] }>} */
const FACES = {
  hello: { lines: `M16.5 19v2.5M29 21q3-3 6 0M16 29q8 8 16 0` },
  well_done: { lines: HAPPY_EYES, filled: ["M15 27h18q-1 10-9 10t-9-10z", "#e8503f"] },
  wow: {
    lines: `${OPEN_EYES}M13 14q3-3 6-1M35 14q-3-3-6-1`,
    filled: ["M19.5 32a4.5 6 0 1 0 9 0a4.5 6 0 1 0-9 0", "#e8503f"],
  },
  oops: {
    lines: "M13 17l6 3-6 3M35 17l-6 3 6 3M16 33q2.7-4 5.3 0t5.4 0 5.3 0",
    filled: ["M41 4q7 10 0 11q-7-1 0-11", "#8fd0ff"],
  },
  thinking: { lines: `${OPEN_EYES}M28 13q4-3 8 1M19 33l10-2` },
  thanks: {
    lines: `${HAPPY_EYES}M19 29q5 5 10 0`,
    filled: ["M39 45C26 37 33 28 39 34C45 28 52 37 39 45Z", "#e8503f"],
  },
};

/** @type {(emote: Emote, size: number) => HTMLElement} */
const face = (emote, size) =>
  picture(size, size, (ctx) => {
    const { lines, filled } = FACES[emote];
    ctx.scale(size / 48, size / 48);
    paint(ctx, oval(24, 24, 21), palette.glow, 2);
    for (const x of [10.5, 37.5]) paint(ctx, oval(x, 27, 3.4, 2.4), "#ff9d7a");
    paint(ctx, lines, null, 2.6);
    if (filled) paint(ctx, filled[0], filled[1], 2);
  });

const styled = () => stylesheet(new URL("../style/sheets.css", import.meta.url));

/** @param {LiveTable} live */
export async function openReactions({ viewer }) {
  await styled();
  const type = viewer.seat === null ? "cheer" : "react";
  const buttons = /** @type {Emote[]} */ (Object.keys(FACES)).map((emote) =>
    h(
      "button",
      {
        "data-key": emote,
        onclick() {
          viewer.socket.send({ type, emote });
          close();
        },
      },
      face(emote, 56),
      t(`emote.${emote}`),
    )
  );
  const close = sheet(t(`table.${type}`), h("div", "emotes", buttons));
}

/** @type {(live: LiveTable, frame: Reaction | Cheer) => Promise<void>} */
export const showReaction = async ({ layout, viewer }, frame) => {
  const { emote } = frame, seat = frame.type === "reaction" ? frame.seat : null;
  if (!(emote in FACES) || document.hidden) return;
  await styled();
  const words = t(`emote.${emote}`);
  const bubble = h("span", { class: "bubble", "aria-hidden": true }, face(emote, 40), words);
  // A cheer comes from the count of those who watch.
  const from = seat === null ? layout.badges : layout.strip.chips[seat].element;
  from.querySelector(".bubble")?.remove();
  from.append(bubble);
  const name = seat === null ? t("table.spectator") : nameOf(viewer.table.seats[seat]);
  layout.log.announce(`${name}: ${words}`);
  sound("pop");
  setTimeout(() => bubble.remove(), 3000);
};
