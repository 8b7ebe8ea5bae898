import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { recall, remember } from "../kit/storage.js";
import { call, serverInfo } from "../net/api.js";
import { refusal, refused } from "../net/refusal.js";
import { form, submitButton } from "./controls.js";
import { sheet } from "./dialog.js";

/**
 * Post to a route that makes a match, asking for the server's passphrase if it has one.
 * @param {string} path
 * @param {unknown} body
 * @param {string | null} [token]
 */
export async function postGuarded(path, body, token) {
  if (!(await serverInfo()).passphrase) return call("POST", path, { body, token });
  for (let phrase = recall("passphrase", "") || await ask(false);; phrase = await ask(true)) {
    const headers = { "Zootable-Passphrase": encodeURIComponent(phrase) };
    try {
      const answer = await call("POST", path, { body, token, headers });
      remember("passphrase", phrase);
      return answer;
    } catch (error) {
      if (!refused(error, "bad_passphrase")) throw error;
    }
  }
}

/** @type {(again: boolean) => Promise<string>} */
const ask = (again) =>
  new Promise((resolve, reject) => {
    const input = h("input", {
      type: "text",
      required: true,
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      "data-key": "passphrase",
    });
    const answer = () => {
      resolve(input.value.trim());
      close();
    };
    const error = again &&
      h("small", { class: "error", role: "alert" }, t("refusal.bad_passphrase"));
    const close = sheet(
      t("ui.passphrase"),
      form(
        answer,
        h("label", "entry", t("ui.passphrase.about"), input, error),
        submitButton(t("ui.continue")),
      ),
      { closed: () => reject(refusal("no_passphrase")) },
    );
    input.focus();
  });
