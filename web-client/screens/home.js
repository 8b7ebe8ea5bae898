/** @import { SavedClub } from "../club/saved.js" */
/** @import { Cover } from "../kit/board.d.ts" */
/** @import { GameInfo, Level } from "../types/protocol.d.ts" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Identity } from "../ui/identity.js" */
/** @import { Route } from "../ui/router.js" */
import { GAMES, loadCover } from "../games/registry.js";
import { fill, h, stylesheet } from "../kit/dom.js";
import { language, loadWords, t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { call, gameInfos } from "../net/api.js";
import { currentPlayer, playerFor, players, putFirst } from "../net/players.js";
import { keep, kept } from "../net/saved-matches.js";
import { refused } from "../net/refusal.js";
import { avatar, loadFaces } from "../ui/avatar.js";
import { button, form, select, submitButton } from "../ui/controls.js";
import { coverArt } from "../ui/cover.js";
import { explain } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { askIdentity, identityOf, myself } from "../ui/identity.js";
import { page } from "../ui/page.js";
import { go, linkTo } from "../ui/router.js";
import { lastChoices, LEVELS, openTable } from "./new-table.js";
import { MatchLists } from "./match-lists.js";

/** @param {Route} route */
export default async function home({ root, signal }) {
  const [infos, covers] = await Promise.all([
    gameInfos(),
    Promise.all(GAMES.map((id) => loadCover(id))),
    loadWords(),
    loadFaces(),
    stylesheet(new URL("../style/lobby.css", import.meta.url)),
  ]);
  const coverOf = Object.fromEntries(GAMES.map((id, index) => [id, covers[index]]));
  const lists = new MatchLists(coverOf, signal);
  await lists.start();
  const offered = GAMES.flatMap((id) => infos.filter((info) => info.id === id));
  fill(
    root,
    page(
      h(
        "div",
        "hero",
        h("h1", null, t("home.title")),
        h("p", null, t("home.lead")),
        playerButton(),
        recall("finished", false) && progressLink(),
      ),
      myClubs(),
      lists.top,
      h("div", "games", offered.map((info) => gameCard(info, coverOf[info.id]))),
      h("div", "pair", joinByCode(), openRecord(signal)),
      lists.rest,
      h("p", "club-links", clubLink("new", t("home.club"), "button quiet")),
    ),
  );
}

/** @type {(club: string, label: string, kind: string) => HTMLElement} */
const clubLink = (club, label, kind) =>
  h("a", { class: kind, "data-key": `club.${club}`, ...linkTo({ club }) }, icon("people"), label);

/** The clubs that this device organises or has joined. */
function myClubs() {
  const clubs = recall("clubs", /** @type {SavedClub[]} */ ([]));
  const links = clubs.map(({ club, name }) => clubLink(club, name ?? club, "button"));
  return links.length > 0 && h("p", "club-links", links);
}

const progressLink = () =>
  h(
    "a",
    { class: "button quiet", "data-key": "progress", ...linkTo({ progress: "" }) },
    icon("chart"),
    t("home.progress"),
  );

/** On a shared device: who the next game is for. */
function playerButton() {
  if (players().length < 2) return null;
  const who = identityOf(currentPlayer());
  const change = async () => (await import("../ui/players.js")).openPlayers();
  const element = button(t("home.playing_as", who), change, { quiet: true, key: "playing-as" });
  element.prepend(avatar(who, 32));
  return element;
}

/** @type {(info: GameInfo, cover: Cover) => HTMLElement} */
const gameCard = (info, cover) => {
  const { id, min_players: least, max_players: most } = info;
  const { name, blurb, trains } = cover.text[language];
  const isNew = !recall(`${id}.played`, false);
  const choosesLevel = !isNew || recall("finished", false);
  const level = () => recall(`${id}.level`, /** @type {Level} */ ("easy"));

  /** @type {(guided: boolean, robots: Level) => Promise<void>} */
  async function playComputer(guided, robots) {
    const others = Array(least - 1).fill(robots);
    // The last table's settings, such as its clock, were chosen for those friends.
    const table = guided ? { first: 0 } : { options: lastChoices(info).options };
    const match = await openTable(id, currentPlayer(), {
      ...table,
      others,
      guided,
      start: true,
    });
    remember(`${id}.played`, true);
    go({ m: match });
  }

  /** @param {Identity} me */
  async function host(me) {
    const player = playerFor(me), match = await openTable(id, player, lastChoices(info));
    putFirst(player);
    go({ m: match });
  }

  function playTogether() {
    const me = myself();
    if (me) return host(me);
    askIdentity(t("ui.who"), { action: t("home.make_table"), submit: host, oneTap: true });
  }

  /** @type {(name: IconName, text: string) => HTMLElement} */
  const fact = (name, text) => h("li", null, icon(name), text);
  const openRules = async () => (await import("../ui/rules.js")).openRules(id, name);
  return h(
    "article",
    { class: "panel game", "data-game": id },
    coverArt(cover),
    h("h2", null, name),
    h(
      "ul",
      "facts",
      fact("sprout", t("home.age", { n: cover.age })),
      fact("clock", t("home.minutes", { n: cover.minutes })),
      fact("people", t("home.players", { least, most })),
    ),
    h("p", null, blurb),
    h("p", "trains", h("b", null, t("home.trains")), trains),
    button(t("home.computer"), () => playComputer(isNew, choosesLevel ? level() : "easy"), {
      icon: "robot",
      primary: true,
      key: "computer",
    }),
    button(t("home.together"), playTogether, { icon: "people", key: "together" }),
    h(
      "div",
      "game-more",
      button(t("ui.rules"), openRules, { quiet: true, key: "rules" }),
      !choosesLevel ? h("small", null, t("home.first_game")) : [
        button(t("home.guide"), () => playComputer(true, "easy"), { quiet: true, key: "guide" }),
        select(
          { "aria-label": t("home.level"), "data-key": "level" },
          LEVELS.map((one) => [one, t(`level.${one}`)]),
          level(),
          (chosen) => remember(`${id}.level`, chosen),
        ),
      ],
    ),
  );
};

/** @param {string} typed A club's link, or its code and then its join code. */
function clubIn(typed) {
  const link = typed.match(/[?&]club=(\w+)\S*(#\S+)/);
  const codes = typed.normalize("NFKC").replace(/[\s,.ー-]/g, "").match(/^(\w{8})(\w{8})$/);
  return link ? link.slice(1) : codes && [codes[1], `#join=${codes[2]}`];
}

function joinByCode() {
  const error = h("small", { class: "error", role: "alert" });
  const input = h("input", {
    type: "text",
    required: true,
    class: "code",
    placeholder: "ACDE 3467",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": t("room.code"),
    "data-key": "code",
    oninput: () => error.textContent = "",
  });
  async function join() {
    // A whole link may be pasted, as where a home-screen app cannot be opened by one.
    const fragment = input.value.match(/#(key|seat)=\S+/)?.[0] ?? "";
    if (fragment.startsWith("#key=")) return go({}, false, fragment);
    const [club, key] = clubIn(input.value) ?? [];
    if (club) return go({ club }, false, key);
    // The server forgives what is mistyped.
    const typed = input.value.match(/[?&]m=(\w+)/)?.[1] ?? input.value.replace(/[\s./\\]/g, "");
    try {
      const { match } = await call("GET", `matches/${encodeURIComponent(typed || "-")}`);
      go({ m: match }, false, fragment);
    } catch (fault) {
      if (!refused(fault, "no_such_match")) throw fault;
      error.textContent = t("refusal.no_such_match");
    }
  }
  return h(
    "section",
    "panel",
    h("h2", null, t("home.join")),
    h("p", null, t("home.join.about")),
    form(join, h("div", "joined-up", input, submitButton(t("room.join"))), error),
  );
}

/** @param {AbortSignal} signal */
function openRecord(signal) {
  const error = h("small", { class: "error", role: "alert" });
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => open(picker.files?.[0]),
  });
  const choose = button(t("home.record.choose"), () => picker.click(), {
    icon: "folder",
    key: "record",
  });
  const panel = h(
    "section",
    "panel",
    h("h2", null, t("home.record")),
    h("p", null, t("home.record.about")),
    choose,
    picker,
    error,
  );

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    error.textContent = "";
    choose.classList.add("busy");
    try {
      const { postGuarded } = await import("../ui/passphrase.js");
      const { match, token } = await postGuarded("records", file);
      keep(match, { owner: token ?? kept(match).owner });
      go({ m: match, at: 0 });
    } catch (fault) {
      error.textContent = `${file.name}: ${explain(fault) ?? t("ui.went_wrong")}`;
      error.scrollIntoView({ block: "center" });
    }
    choose.classList.remove("busy");
    picker.value = "";
  }

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      panel.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files[0]);
    }, { signal });
  }
  return panel;
}
