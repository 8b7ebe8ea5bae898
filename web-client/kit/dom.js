/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * An element. `on…` attributes are listeners, false or null ones are left out, and text stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> | string | null} [attributes] A string is the class.
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  const given = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(given ?? {})) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value != null && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat().filter((child) => child != null && child !== false)
    .map((child) => child instanceof Node ? child : String(child));
}

/**
 * Replace an element's children. Focus stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  if (!key) return;
  const again = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * A still picture, sharp at this screen's pixel ratio. Without a label it is decoration.
 * @param {number} width
 * @param {number} height
 * @param {(ctx: CanvasRenderingContext2D, width: number, height: number) => void} draw
 * @param {string} [label]
 */
export function picture(width, height, draw, label) {
  const ratio = Math.max(2, devicePixelRatio);
  const canvas = h("canvas", {
    class: "picture",
    width: Math.round(width * ratio),
    height: Math.round(height * ratio),
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
  });
  canvas.style.width = `${width}px`;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(ratio, ratio);
  ctx.lineJoin = ctx.lineCap = "round";
  draw(ctx, width, height);
  return canvas;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Load a style sheet once: `await stylesheet(new URL("board.css", import.meta.url))`.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function stylesheet(url) {
  const { href } = url;
  const loading = sheets.get(href) ?? new Promise((done) => {
    const link = h("link", {
      rel: "stylesheet",
      href,
      onload: done,
      onerror() {
        sheets.delete(href);
        done(link.remove());
      },
    });
    document.head.append(link);
  });
  sheets.set(href, loading);
  return loading;
}
