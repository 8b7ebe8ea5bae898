/** Who someone is: a name, an animal, or both. */

import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { MAX_NAME, players } from "../net/players.js";
import { avatar, faces } from "./avatar.js";
import { button, form, submitButton } from "./controls.js";
import { sheet } from "./dialog.js";

/** @typedef {import("../net/players.js").Identity} Identity */

const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** @returns {Identity | null} Who last played on this device, if they have given a name. */
export const myself = () => players()[0]?.name ? identityOf(players()[0]) : null;

/** @type {(player: Identity) => Identity} Someone who was never asked goes by an animal's name. */
export const identityOf = ({ name, avatar }) => name ? { name, avatar } : anyAnimal();

/** @param {(string | undefined)[]} taken An animal that nobody has, as a name and a face. */
export function anyAnimal(taken = []) {
  const animal = Object.keys(faces).find((face) => !taken.includes(face)) ?? Object.keys(faces)[0];
  return { name: t(`avatar.${animal}`), avatar: animal };
}

/**
 * @param {object} how
 * @param {string} how.action The button's label.
 * @param {(who: Identity) => unknown} how.submit
 * @param {Identity | null} [how.known]
 * @param {(string | undefined)[]} [how.taken] Animals that others have.
 * @param {boolean} [how.oneTap] With no name typed, a tap on an animal is the whole answer.
 * @param {Identity[]} [how.offer] Players of this device, each chosen with one tap.
 */
export function identityForm({ action, submit, known, taken = [], oneTap = false, offer = [] }) {
  let chosen = known?.avatar;
  /** Two players may share a name. @type {Identity | undefined} */
  let picked;
  const isAnimal = () => !input.value.trim() || chosen && input.value === t(`avatar.${chosen}`);
  // `maxlength` counts UTF-16 units, and would cut an emoji in half.
  const input = h("input", {
    type: "text",
    autocomplete: "nickname",
    enterkeyhint: "go",
    "data-key": "name",
    value: known?.name,
    oninput: () => error.textContent = "",
  });
  const error = h("small", { class: "error", role: "alert" });
  const animals = Object.keys(faces).map((animal) =>
    h("button", {
      type: "button",
      "aria-label": t(`avatar.${animal}`),
      "aria-pressed": animal === chosen,
      "data-key": `avatar.${animal}`,
      onclick(/** @type {Event} */ event) {
        const nameless = isAnimal();
        if (nameless) input.value = t(`avatar.${animal}`);
        chosen = animal;
        for (const one of animals) {
          one.setAttribute("aria-pressed", String(one === event.currentTarget));
        }
        sound("pop");
        if (nameless && oneTap) {
          send.click();
        }
      },
    }, avatar({ avatar: animal }, 64))
  );
  const send = submitButton(action);
  const regulars = offer.filter(({ name }) => name).map((player, index) => {
    const { name, avatar: animal } = player;
    const choose = button(name, () => {
      [input.value, chosen, picked] = [name, animal, player];
      send.click();
    }, { key: `player.${index}` });
    choose.prepend(avatar({ name, avatar: animal }, 32));
    return choose;
  });
  return form(
    () => {
      const typed = input.value.replace(/\p{Surrogate}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim();
      const name = INVISIBLE.test(typed) ? "" : typed;
      if (name && [...name].length <= MAX_NAME) {
        const key = picked?.name === name && { key: picked.key };
        return submit({ name, avatar: chosen ?? anyAnimal(taken).avatar, ...key });
      }
      error.textContent = t(name ? "refusal.bad_name" : "ui.name_needed");
      input.focus();
    },
    regulars.length > 0 && h("div", "row", regulars),
    h("div", { class: "animals", role: "group", "aria-label": t("ui.pick_animal") }, animals),
    h("label", "entry", t("ui.name"), input, error),
    send,
  );
}

/**
 * Ask in a sheet, which stays open if `submit` fails.
 * @param {string} title
 * @param {Parameters<typeof identityForm>[0]} how
 * @param {import("../kit/dom.js").Leaf} [above]
 */
export function askIdentity(title, how, above) {
  const submit = async (/** @type {Identity} */ who) => {
    await how.submit(who);
    close();
  };
  const close = sheet(title, [above, identityForm({ ...how, submit })]);
}
