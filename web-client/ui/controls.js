/** @import { Child } from "../kit/dom.js" */
/** @import { IconName } from "./icons.js" */
import { fill, h } from "../kit/dom.js";
import { breadth, has, t } from "../kit/i18n.js";
import { icon } from "./icons.js";

/**
 * A button that ignores taps while its work is under way.
 * @param {string} label
 * @param {() => unknown} work
 * @param {{ icon?: IconName, key?: string, primary?: boolean, quiet?: boolean, bare?: boolean }} [look]
 *   `bare` shows the icon alone.
 */
export function button(label, work, { icon: name, key, primary, quiet, bare } = {}) {
  const kinds = Object.entries({ button: true, primary, quiet, bare }).filter(([, on]) => on);
  const element = h(
    "button",
    {
      type: "button",
      class: kinds.map(([kind]) => kind).join(" "),
      "data-key": key,
      ...bare && { "aria-label": label, title: label },
      async onclick() {
        if (element.classList.contains("busy")) return;
        element.classList.add("busy");
        try {
          await work();
        } finally {
          element.classList.remove("busy");
        }
      },
    },
    name && icon(name),
    !bare && h("span", null, label),
  );
  return element;
}

/**
 * Make a control's change, and put the control back to its last accepted value if that fails.
 * @template T
 * @param {T} accepted
 * @param {(value: T) => unknown} change
 * @param {(value: T) => void} show
 * @returns {(value: T) => Promise<void>}
 */
function revertible(accepted, change, show) {
  return async (value) => {
    try {
      await change(value);
      accepted = value;
    } catch (error) {
      show(accepted);
      throw error;
    }
  };
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} change
 */
function toggle(attributes, checked, change) {
  const set = revertible(checked, change, (on) => element.checked = on);
  /** @type {HTMLInputElement} */
  const element = h("input", {
    ...attributes,
    type: "checkbox",
    role: "switch",
    checked,
    onchange: () => set(element.checked),
  });
  return element;
}

/**
 * @template T
 * @param {Record<string, unknown>} attributes
 * @param {[T, string][]} choices Values and their labels.
 * @param {T} value
 * @param {(value: T) => unknown} change
 */
export function select(attributes, choices, value, change) {
  const set = revertible(value, change, (accepted) => {
    element.selectedIndex = choices.findIndex(([choice]) => choice === accepted);
  });
  /** @type {HTMLSelectElement} */
  const element = h(
    "select",
    { ...attributes, onchange: () => set(choices[element.selectedIndex][0]) },
    choices.map(([choice, label]) =>
      h("option", { selected: choice === value, value: choice }, label)
    ),
  );
  return element;
}

/**
 * A labelled row with a switch or, given choices, a list. Its words are under `key`.
 * @template T
 * @param {string} key
 * @param {T} value
 * @param {((value: T) => unknown) | null} change Null for someone who may only look.
 * @param {(T | [T, string])[]} [choices]
 */
export function field(key, value, change, choices = []) {
  const shared = { "data-key": key, disabled: !change };
  /** @type {[T, string][]} */
  const named = typeof value === "boolean"
    ? []
    : choices.map((choice) => Array.isArray(choice) ? choice : [choice, t(`${key}.${choice}`)]);
  const control = named.length
    ? select(shared, named, value, (to) => change?.(to))
    : toggle(shared, !!value, (on) => change?.(/** @type {T} */ (on)));
  const about = has(`${key}.about`) && h("small", null, t(`${key}.about`));
  const wordy = change && named.some(([, label]) => breadth(label) > 14);
  return h("label", wordy ? "field stacked" : "field", h("span", null, t(key), about), control);
}

/**
 * A form that is not sent by the Enter that confirms Chinese input.
 * @param {() => unknown} submit
 * @param {...Child} children
 */
export function form(submit, ...children) {
  let busy = false;
  return h("form", {
    onkeydown(/** @type {KeyboardEvent} */ event) {
      // Safari ends the composition before this key comes, and leaves only the 229 as a sign.
      const composing = event.isComposing || event.keyCode === 229;
      if (event.key === "Enter" && composing) event.preventDefault();
    },
    async onsubmit(/** @type {Event} */ event) {
      event.preventDefault();
      if (busy) return;
      busy = true;
      try {
        await submit();
      } finally {
        busy = false;
      }
    },
  }, ...children);
}

/** @param {string} label */
export const submitButton = (label) =>
  h("button", { class: "button primary", "data-key": "submit" }, label);

/**
 * Returns a way to draw a part only when its state has changed: a control that is drawn anew loses
 * the tap that is on it, or closes its list.
 * @returns {(part: HTMLElement, state: unknown, draw: () => Child[]) => void}
 */
export function redrawer() {
  /** @type {Map<HTMLElement, string>} */
  const drawn = new Map();
  return (part, state, draw) => {
    const now = JSON.stringify(state);
    if (drawn.get(part) !== now) fill(part, ...draw());
    drawn.set(part, now);
  };
}
