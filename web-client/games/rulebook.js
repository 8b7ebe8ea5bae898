/**
 * Turns a game's `rules.LANGUAGE.js` into a page. The text is a little Markdown, so that
 * `scripts/rulebooks.py` can copy it into `docs/rules/`: blocks parted by a blank line, which are
 * `## headings`, `- lists`, `| tables |`, `> rulings` or paragraphs, with `**bold**` inside.
 * `{name}` stands for a picture, which the docs leave out.
 */

import { h } from "../kit/dom.js";

/**
 * @param {string} text
 * @param {(name: string) => Node} illustrate
 */
export function rulebook(text, illustrate) {
  /** @param {string} line */
  const inline = (line) =>
    line.split(/(\*\*.+?\*\*|\{[\w-]+\})/).map((part, index) => {
      if (index % 2 === 0) return part;
      return part[0] === "{" ? illustrate(part.slice(1, -1)) : h("b", null, part.slice(2, -2));
    });
  /** @type {(tag: "th" | "td", line: string) => Node} */
  const row = (tag, line) =>
    h("tr", null, line.split("|").slice(1, -1).map((cell) => h(tag, null, inline(cell.trim()))));

  const blocks = text.trim().split("\n\n").filter((block) => !block.startsWith("# "));
  return h(
    "div",
    "rulebook",
    blocks.map((block) => {
      const lines = block.split("\n");
      if (block.startsWith("## ")) return h("h3", null, block.slice(3));
      if (block.startsWith("> ")) return h("p", "ruling", inline(block.slice(2)));
      if (block.startsWith("- ")) {
        return h("ul", null, lines.map((line) => h("li", null, inline(line.slice(2)))));
      }
      if (!block.startsWith("|")) return h("p", null, inline(block));
      return h("table", null, row("th", lines[0]), lines.slice(2).map((line) => row("td", line)));
    }),
  );
}
