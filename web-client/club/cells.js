/** From pasted text to rows of cells, whatever separates them. */

const HAN = /\p{Script=Han}/u;
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** In a list, any of these may follow a name. */
const PUNCTUATION = ",，、;；|";

/** Far longer than any name, so what is cut is refused anyway. It keeps the patterns quick. */
const LONGEST_CELL = 200;

/**
 * Blank rows are left out.
 * @param {string} pasted
 * @returns {string[][]}
 */
export function rowsIn(pasted) {
  const text = pasted.replace(UNSEEN, "").replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/^("?sep=."?|```\w*)$/gim, "").normalize("NFC");
  const separators = separatorsIn(text.replace(/"[^"]*"/g, ""));
  const isSentence = separators === "," && !text.trim().includes("\n");
  const rows = split(isSentence ? text.replace(/ (and|&) (?=[^,"]*$)/, ",") : text, separators);
  return (separators ? rows : rows.map(([line]) => splitAtSpaces(line)))
    .map((row) => row.map(tidy))
    .filter((row) => row.some((cell) => /[^\s:=_*-]/.test(cell)));
}

/** @param {string} text */
function separatorsIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const inMostLines = (/** @type {string} */ mark) =>
    lines.filter((line) => line.includes(mark)).length > lines.length / 2;
  // In a table, a comma inside a cell separates nothing.
  const ofTable = [..."\t;|"].find(inMostLines);
  if (ofTable) return ofTable;
  const isCsv = lines.length > 1 && lines.every((line) => line.includes(","));
  return [...isCsv ? PUNCTUATION : `\t${PUNCTUATION}`].filter((mark) => text.includes(mark)).join(
    "",
  );
}

/**
 * A cell may be in double quotes, as a spreadsheet writes one that holds a separator or a line end.
 * @type {(text: string, separators: string) => string[][]}
 */
const split = (text, separators) => {
  const cell = new RegExp(
    `(?: *=?"((?:[^"]|"")*)" *|([^${separators}\\n]*))([${separators}\\n]|$)`,
    "gy",
  );
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
};

/** @param {string} line One with no other separator. A space may also lie within a name. */
function splitAtSpaces(line) {
  const parts = line.trim().replace(/\s{4,}/g, "   ").replace(/(\d[號号])\s+/g, "$1")
    .replace(/(\p{L}{2}) ?[/／] ?(?=\p{L}{2})/gu, "$1   ").split(/\s+(?=\d+[.)．]\s*\D)/);
  return parts.flatMap((part) => HAN.test(part) ? chineseCells(part) : part.split(/\s{3,}/));
}

/** @param {string} text "王小明 李小華" is two names, but "王 小明" and "王小明 Amy" are one. */
function chineseCells(text) {
  /** @type {string[]} */
  const cells = [];
  for (const word of text.split(/\s+/)) {
    const last = cells[cells.length - 1] ?? "";
    const afterSurname = /^(?![男女])\p{Script=Han}( \p{Script=Han})?$/u.test(last) &&
      HAN.test(word) && !/^[男女]$/.test(word) && (last.length === 1 || word.length === 1);
    const isAddition = !HAN.test(word) && /\p{L}|^[(（]/u.test(word) && /\p{L}/u.test(last);
    if (afterSurname || isAddition) cells[cells.length - 1] += ` ${word}`;
    else cells.push(word);
  }
  return cells;
}

/** @param {string} cell */
const tidy = (cell) =>
  cell.slice(0, LONGEST_CELL).replace(/\p{Surrogate}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim();
