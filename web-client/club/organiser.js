/** The organiser's page: the overview, the results, or the form for the next round. */

/** @import { Route } from "../ui/router.js" */
/** @import { ClubClient } from "./client.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { go, linkTo } from "../ui/router.js";
import { openMenu } from "./menu.js";
import { showOverview } from "./overview.js";
import { resultsPanels } from "./results.js";
import { RoundForm } from "./round-form.js";

/** @type {(route: Route, client: ClubClient) => Promise<void>} */
export default async function organiser({ root, query, signal }, client) {
  const { club } = client;
  const part = query.has("results")
    ? "results"
    : query.has("deal") || !client.view.round
    ? "deal"
    : "tables";
  const title = h("h1"), tools = h("div", "club-tools");
  client.listen(() => {
    title.textContent = client.view.name;
    document.title = `${client.view.name} · Zootable`;
  }, signal);

  /** @type {(name: string) => HTMLElement} */
  const tab = (name) =>
    h("a", {
      ...linkTo({ club, ...name !== "tables" && { [name]: 1 } }),
      "aria-current": name === part && "page",
      "data-key": `tab.${name}`,
    }, t(`club.tab.${name}`));
  const header = h(
    "header",
    "club-head",
    h("a", { class: "button bare", "aria-label": t("ui.home"), ...linkTo({}) }, icon("home")),
    title,
    client.view.round && h("nav", null, ["tables", "results", "deal"].map(tab)),
    tools,
    button(t("table.menu"), () => openMenu(client), { icon: "menu", bare: true, key: "club-menu" }),
  );
  const main = h("main");
  if (part === "tables") await showOverview(main, tools, client, signal);
  else if (part === "results") fill(main, await resultsPanels(client, signal));
  else fill(main, await RoundForm.open(client, () => signal.aborted || go({ club }, true), signal));
  fill(root, h("div", { class: `club club-${part}`, "data-guarded": true }, header, main));
}
