/** Making a club: a name, and a pasted roster. */

/** @import { Route } from "../ui/router.js" */
import { fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { form, submitButton } from "../ui/controls.js";
import { page } from "../ui/page.js";
import { postGuarded } from "../ui/passphrase.js";
import { go } from "../ui/router.js";
import { RosterBox } from "./roster-box.js";
import { saveClub } from "./saved.js";

/** @param {Route} route */
export function showNewClub({ root, signal }) {
  const title = clubNameInput(""), box = new RosterBox(t("club.roster"));
  async function create() {
    const roster = box.accept(), name = title.value.trim() || title.placeholder;
    if (!roster) return;
    const { club, token } = await postGuarded("clubs", { name, roster });
    saveClub(club, { name, token });
    if (!signal.aborted) go({ club }, true);
  }
  const panel = h(
    "section",
    "panel club-new",
    h("h1", null, t("club.new")),
    h("p", null, t("club.new.about")),
    form(
      create,
      h("label", "entry", t("club.name"), title),
      box.element,
      submitButton(t("club.new.next")),
    ),
    h("small", null, t("club.private")),
  );
  fill(root, page(panel));
  box.input.focus();
}

/** @param {string} value */
export const clubNameInput = (value) =>
  h("input", {
    type: "text",
    value,
    maxlength: 60,
    autocomplete: "off",
    placeholder: t("club.name.usual"),
    "data-key": "club-name",
  });
