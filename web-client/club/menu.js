/** What an organiser seldom needs: the roster, the club's links and its deletion. */

/** @import { ClubClient } from "./client.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { randomHex } from "../net/api.js";
import { refused } from "../net/refusal.js";
import { button, form, submitButton } from "../ui/controls.js";
import { deviceFields } from "../ui/device.js";
import { confirmed, sheet } from "../ui/dialog.js";
import { go, showScreen } from "../ui/router.js";
import { openShare } from "../ui/share.js";
import { clubNameInput } from "./new-club.js";
import { RosterBox } from "./roster-box.js";
import { forgetClub, saveClub } from "./saved.js";

/** @param {ClubClient} client */
export function openMenu(client) {
  const { club, token } = client;
  /** @type {(key: string, work: () => unknown) => () => Promise<unknown>} */
  const afterAsking = (key, work) => async () =>
    await confirmed(t(key), t(`${key}.about`)) && work();
  const move = afterAsking(
    "club.move",
    () => openShare(t("club.move"), t("club.move.link"), { club }, `#organiser=${token}`),
  );
  const replaceLinks = afterAsking("club.new_links", async () => {
    const next = randomHex(16);
    try {
      await client.call("PATCH", "", { token: next, new_join: true });
    } catch (error) {
      // The first try was stored, and only its answer was lost.
      if (!refused(error, "bad_token")) throw error;
    }
    saveClub(club, { token: next, join: undefined });
    showScreen();
  });
  const remove = afterAsking("club.delete", async () => {
    await client.call("DELETE").catch((error) =>
      refused(error, "not_found") || Promise.reject(error)
    );
    forgetClub(club);
    go({}, true);
  });
  sheet(client.view.name, [
    button(t("club.roster.edit"), () => editRoster(client), { icon: "people", key: "edit-roster" }),
    button(t("club.move"), move, { icon: "phone", key: "move-organiser" }),
    button(t("club.new_links"), replaceLinks, { icon: "link", key: "new-links" }),
    button(t("club.delete"), remove, { icon: "bin", key: "delete-club" }),
    h("div", null, deviceFields()),
  ]);
}

/** @param {ClubClient} client */
export function editRoster(client) {
  const { members, name: clubName } = client.view, title = clubNameInput(clubName);
  const rows = Object.entries(members).map(([id, name]) => {
    const input = h("input", { type: "text", value: name, required: true, "aria-label": name });
    /** @type {() => void} */
    const drop = () => row.remove();
    const row = h(
      "li",
      "joined-up",
      input,
      button(t("room.remove", { name }), drop, { icon: "close", bare: true, key: `remove.${id}` }),
    );
    return { id: Number(id), input, row };
  });
  // Only this sheet's own changes count, since another organiser may have made some meanwhile.
  const kept = () =>
    Object.entries(client.view.members).flatMap(([key, name]) => {
      const id = Number(key), own = rows.find((row) => row.id === id);
      if (own && !own.row.isConnected) return [];
      return { id, name: own && own.input.value !== members[id] ? own.input.value : name };
    });
  const box = new RosterBox(t("club.roster.add"), () => kept().map(({ name }) => name.trim()));
  async function save() {
    const added = box.accept(true)?.map((name) => ({ name }));
    if (!added) return;
    await client.call("PATCH", "", { name: title.value.trim() || clubName });
    const { seq } = client.view;
    await client.callOnce("PUT", "/roster", { seq, members: [...kept(), ...added] });
    close();
  }
  const close = sheet(
    t("club.roster.edit"),
    form(
      save,
      h("label", "entry", t("club.name"), title),
      h("ul", "club-members", rows.map(({ row }) => row)),
      box.element,
      submitButton(t("ui.save")),
    ),
  );
}
