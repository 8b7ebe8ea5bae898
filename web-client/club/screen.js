/** `?club=CODE`: the organiser's page, or a device that is led to its table. `?club=new` makes one. */

/** @import { ClubView } from "../types/protocol.d.ts" */
/** @import { Route } from "../ui/router.js" */
import { h, stylesheet } from "../kit/dom.js";
import { loadMoreWords, loadWords, t } from "../kit/i18n.js";
import { callWithRetry } from "../net/api.js";
import { refusal } from "../net/refusal.js";
import { loadTableStyles } from "../table/styles.js";
import { loadFaces } from "../ui/avatar.js";
import { showError } from "../ui/error.js";
import { icon } from "../ui/icons.js";
import { linkTo, rename } from "../ui/router.js";
import { ClubClient, inClubWords } from "./client.js";
import { saveClub, savedClub } from "./saved.js";

/** @param {Route} route */
export default async function club(route) {
  const { root, query, signal } = route;
  await Promise.all([
    loadWords().then(() => loadMoreWords("club")),
    loadFaces(),
    stylesheet(new URL("../style/lobby.css", import.meta.url)),
    loadTableStyles(),
    stylesheet(new URL("club.css", import.meta.url)),
    stylesheet(new URL("roster-box.css", import.meta.url)),
    stylesheet(new URL("round-form.css", import.meta.url)),
    stylesheet(new URL("overview.css", import.meta.url)),
    stylesheet(new URL("results.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  if (query.get("club") === "new") return (await import("./new-club.js")).showNewClub(route);
  if (query.has("m")) return watch(route);

  const { code, playing } = await takeLink(query);
  const saved = savedClub(code), organising = saved.token && !playing;
  const token = organising ? saved.token : saved.join ?? saved.token;
  if (!token) throw refusal("bad_club_link");
  const { default: show } = await (organising ? import("./organiser.js") : import("./device.js"));
  if (signal.aborted) return;
  const client = new ClubClient(code, token), lifetime = new AbortController();
  signal.addEventListener("abort", () => lifetime.abort());
  root.append(client.trouble);
  await client.connect(lifetime.signal, (why) => {
    lifetime.abort();
    showError(root, why);
  });
  const content = h("div", "screen", h("div", "spinner"));
  root.replaceChildren(content, client.trouble);
  await show({ root: content, query, signal: lifetime.signal }, client);
}

/** @param {URLSearchParams} query A key in the address's fragment is kept, and wiped from sight. */
async function takeLink(query) {
  const typed = query.get("club") ?? "", fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("organiser") ?? fragment.get("join");
  if (!token) return { code: typed, playing: query.has("play") };
  if (!/^[!-~]+$/.test(token)) throw refusal("bad_club_link");
  /** @type {ClubView} */
  const view = await callWithRetry("GET", `clubs/${encodeURIComponent(typed)}`, { token })
    .catch((error) => Promise.reject(inClubWords(typed, error)));
  const scanned = { join: view.join, displaced: false, member: stillPlaying(view) };
  saveClub(view.club, view.organiser ? { token } : scanned);
  rename({ club: view.club, ...!view.organiser && { play: 1 } });
  return { code: view.club, playing: !view.organiser };
}

/** @param {ClubView} view A school's device that is scanned for a new game may be in other hands. */
function stillPlaying({ club, round, tables }) {
  const saved = savedClub(club);
  const running = saved.round === round?.number &&
    tables[Number(saved.table)]?.status !== "finished";
  return running ? saved.member : undefined;
}

/** @param {Route} route One of the club's matches, with the way back. */
async function watch(route) {
  const { root, query } = route, content = h("div", "screen club-watch", h("div", "spinner"));
  const back = { club: query.get("club") ?? "", ...query.has("results") && { results: 1 } };
  root.replaceChildren(
    h(
      "a",
      { class: "club-back", "data-key": "back", ...linkTo(back) },
      icon("back"),
      t("club.back"),
    ),
    content,
  );
  await (await import("../screens/match.js")).default({ ...route, root: content });
}
