/**
 * Finds the names in a pasted class list. It never guesses in silence: what it leaves out is
 * reported, and where a table can be read in several ways it offers them all.
 */

import { rowsIn } from "./cells.js";

const MAX_NAME = 24;
const MOST_TITLE_ROWS = 6;
/** Ample for a full roster with numbers and other columns, and still read at once. */
const MOST = { characters: 200_000, rowsOrColumns: 2500, cells: 50_000 };

/**
 * @typedef {object} Reading
 * @property {"cells" | "rows" | "column"} kind Every cell is a name, every row is, or one column's.
 * @property {string[]} names
 */
/** @typedef {{ readings: Reading[], leftOut: string[] }} Roster The likeliest reading is first. */

/** @param {string} words Headings are compared without case, spaces or punctuation. */
const heading = (words) => {
  const pattern = new RegExp(`^(${words})$`, "u");
  return (/** @type {string} */ cell) =>
    pattern.test(cell.normalize("NFKC").toLowerCase().replace(/\(.*\)|[^\p{L}\d#]/gu, ""));
};

const PEOPLE = "students?|pupils?|players?|members?|child|children|學生|学生|學員|幼兒|玩家|成員";
const headsNames = heading(
  `(${PEOPLE}|full|chinese|中文)?s?(names?|姓名|名字|名稱){1,2}|${PEOPLE}|names?姓名`,
);
const headsGivenNames = heading("(first|given|fore)names?|first|名");
const headsSurnames = heading("(last|family|sur)names?|last|姓|姓氏");
const headsOther = heading(
  "#|no|nr|num|number|(student|seat)?(id|no|number)|seat|class|grade|group|gender|sex|age|e?mail|" +
    "phone|notes?|score|birthday|座號|座号|學號|学号|編號|序號|號碼|班級|年級|組別|性別|年齡|生日|電話|備註",
);
/** @param {string} cell */
const isHeading = (cell) =>
  [headsNames, headsGivenNames, headsSurnames, headsOther].some((heads) => heads(cell));

const NOT_A_NAME = new RegExp(
  [
    /^[\d\s.,:/()#%$€+-]*\d[\d\s.,:/()%號号班組歲-]*$/,
    /^[a-z]{1,3}-?\d{3,}$|^\d{1,2}[a-z]$|^no\.? ?\d+$/,
    /^[\d.]+e[+-]\d+$|^#[a-z/\d]+[!?]$/,
    /^\S+@\S+\.\S+$/,
    /^([男女]生?|boy|girl|(fe)?male|true|false|n\/a|#n\/a|null|[-–—✓✔]+)$/,
    /^[一二三四五六\d]年[一二三四五六七八九十甲乙丙丁\d]+班$|^第.{1,2}[組桌]:?$|^(group|table) \d+:?$/,
  ].map(({ source }) => source).join("|"),
  "i",
);
const TITLE =
  /名單|名冊|名条|名條|名单|點名|學年|學期|[導老]師 ?:|^#\s|\b(class|roster|list|register)\b|:$/i;
const TOTAL = /^((sub|grand )?total\b|合計|總計|小計|共 ?\d|人數|\(?\d+ (rows|students|names)\b)/i;
const BULLET = /^([•·●○▪■□☐]\s*|[-*–]\s+)/;
const GROUP = /^((group|table|team) \w{1,2}|第.{1,2}[組桌]) ?[:：] ?/i;
const NUMBERING =
  /^([①-⑳]\s*|(no\.? ?|#)?[(（]?[\d０-９]+([.．)）:：、號号-]\s*|\s+|(?=\p{Script=Han})))(?=\D)/iu;

/** @param {string} cell */
const mayBeName = (cell) => !!cell && !NOT_A_NAME.test(cell.normalize("NFKC"));

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** @param {string[]} row */
const indent = (row) => row.findIndex(Boolean);

/**
 * @param {string} pasted
 * @returns {Roster | null} Null for far more than a roster can hold.
 */
export function readRoster(pasted) {
  /** @type {string[]} */
  const leftOut = [];
  /** @type {(rows: string[][], unwanted: (row: string[], index: number) => boolean) => string[][]} */
  const without = (rows, unwanted) =>
    rows.filter((row, index) => !unwanted(row, index) || !leftOut.push(filled(row).join(" ")));

  if (pasted.length > MOST.characters) return null;
  const given = rowsIn(pasted), width = widthOf(given);
  if (Math.max(width, given.length) > MOST.rowsOrColumns || width * given.length > MOST.cells) {
    return null;
  }
  let rows = upright(given);
  // One word such as "No" or "Child" among the names does not make titles of those above it.
  const top = rows.findIndex((row, index) =>
    row.some(isHeading) && (!index || filled(row).length > 1 || /name|名/i.test(row.join()))
  );
  // A heading far down begins a second list, and what stands above it is no title.
  const headings = top >= 0 && top <= MOST_TITLE_ROWS ? rows[top] : [];
  const numbered = rows.filter(isNumbered).length > rows.length / 2;
  const firstNumbered = numbered && !headings.length ? rows.findIndex(isNumbered) : 0;
  rows = without(rows, (row, index) => {
    const [lead, ...rest] = filled(row).map((cell) => cell.normalize("NFKC"));
    // A title begins where the numbers do. A name that has lost its number stands further in.
    const isAbove = index < firstNumbered && indent(row) <= indent(rows[firstNumbered]);
    const isTitle = isAbove && !rest.length || headings.length > 0 && index <= top ||
      TITLE.test(lead) && (!rest.length || index === 0 && rows.length > 1);
    return isTitle || TOTAL.test([lead, ...rest].join(" ")) ||
      filled(row).every((cell) => isHeading(cell));
  });

  const groups = columnsNamedIn(headings);
  if (groups.length) {
    rows = without(rows, (row) => !groups.flat().some((column) => row[column]));
    const names = groups.flatMap((group) => rows.map((row) => joined(group.map((n) => row[n]))));
    return { readings: [{ kind: "column", names: unnumbered(filled(names)) }], leftOut };
  }
  // A class that goes by its numbers has nothing else to be called.
  if (!rows.flat().some(mayBeName)) {
    return { readings: [{ kind: "cells", names: filled(rows.flat()) }], leftOut };
  }
  rows = without(rows, (row) => !row.some(mayBeName));
  // In one row there are no columns to tell a stray number by, unless every name has one.
  const strays = rows.length === 1 ? filled(rows[0]).filter((cell) => !mayBeName(cell)) : [];
  if (strays.length < filled(rows[0]).length / 2) leftOut.push(...strays);
  return { readings: readingsOf(rows), leftOut };
}

/** @param {string[][]} rows A table whose headings run down its side is turned. */
function upright(rows) {
  const side = rows.map((row) => filled(row)[0]);
  const across = rows.flatMap((row) => filled(row).slice(1));
  const sideways = side.every(isHeading) && across.length > 0 && !across.some(isHeading);
  return sideways ? columnsOf(rows).filter((row) => filled(row).length) : rows;
}

/** @param {string[][]} rows Up to the last cell that holds anything. */
const widthOf = (rows) =>
  rows.reduce((most, row) => Math.max(most, row.map(Boolean).lastIndexOf(true) + 1), 0);

/** @param {string[][]} rows */
const columnsOf = (rows) =>
  Array.from(
    { length: widthOf(rows) },
    (_, column) => rows.map((row) => row[column] ?? ""),
  );

/** @param {string[]} row */
const isNumbered = (row) => NUMBERING.test(filled(row).join(" "));

/** @param {string[]} headings The columns that make up a name; several, if lists stand side by side. */
function columnsNamedIn(headings) {
  const where = (/** @type {(cell: string) => boolean} */ heads) =>
    headings.flatMap((cell, column) => heads(cell) ? [column] : []);
  const [whole, [given], [surname]] = [headsNames, headsGivenNames, headsSurnames].map(where);
  if (given !== undefined && surname !== undefined) return [[given, surname]];
  if (whole.length === 1 && surname !== undefined) return [[whole[0], surname]];
  if (!whole.length) return given === undefined ? [] : [[given]];
  // "Student" may head their numbers, where "Name" is there too.
  const best = whole.find((column) => /name|名/i.test(headings[column])) ?? whole[0];
  return whole.filter((column) => headings[column] === headings[best]).map((column) => [column]);
}

/** @param {(string | undefined)[]} parts A given name and a surname, in their language's order. */
function joined(parts) {
  const there = parts.flatMap((part) => part || []);
  const chinese = there.every((part) => /^\p{Script=Han}+$/u.test(part));
  return chinese ? there.reverse().join("") : there.join(" ");
}

/**
 * Without a heading to go by.
 * @param {string[][]} rows
 * @returns {Reading[]}
 */
function readingsOf(rows) {
  const columns = columnsOf(rows).filter((column) => {
    const words = column.filter(mayBeName);
    // Neither one word all the way down, nor single letters, are a class's names.
    const repeats = words.length > 2 && new Set(words).size === 1;
    const letters = words.every((word) => /^[a-z]$/i.test(word));
    return words.length && (!(repeats || letters) || rows.every((row) => filled(row).length < 2));
  });
  const grid = columnsOf(columns.length ? columns : columnsOf(rows))
    .map((row) => row.filter(mayBeName));
  /** @type {Reading} */
  const cells = { kind: "cells", names: unnumbered(grid.flat()) };
  if (rows.length < 2 || columns.length < 2) return [cells];
  /** @type {Reading} */
  const byRow = { kind: "rows", names: unnumbered(filled(grid.map((row) => row.join(" ")))) };
  /** @type {Reading[]} */
  const single = columns.slice(0, 6)
    .map((column) => ({ kind: "column", names: unnumbered(column.filter(mayBeName)) }));
  // A stray word among the numbers does not make their column one of names.
  const solid = single.filter(({ names }) => names.length > rows.length / 2);
  const isStray = (/** @type {string[]} */ column) =>
    column.filter(mayBeName).length < filled(column).length / 2;
  if (
    solid[0]?.names.length === rows.length && columns.filter(isStray).length === columns.length - 1
  ) {
    return [solid[0], cells, byRow];
  }
  // "Chen, Amy" is likelier to be one child than two, and "王小明、李小華" to be two than one.
  const isWhole = (/** @type {string} */ cell) => / |\p{Script=Han}{2}/u.test(cell);
  const pairs = grid.every((row) => row.length === 2 && !row.every(isWhole));
  return [...pairs ? [byRow, cells] : [cells, byRow], ...single];
}

/** @param {string[]} cells A number before a name is its own, unless most names have one. */
function unnumbered(cells) {
  const names = cells.map((cell) =>
    cell.replace(BULLET, "").replace(GROUP, "").replace(/^(and|&) |。$/, "")
  );
  const numbered = names.filter((name) => NUMBERING.test(name)).length > names.length / 2;
  return filled(numbered ? names.map((name) => name.replace(NUMBERING, "")) : names);
}

/** @param {string} name Why the server would refuse it, or a child would not know it. */
export function faultOf(name) {
  if ([...name].length > MAX_NAME) return "too_long";
  return /\ufffd|\?\?/.test(name) ? "garbled" : null;
}

/**
 * Number the namesakes, since each child has to find their own name.
 * @param {string[]} names
 * @param {string[]} [taken] Those on the roster already.
 */
export function toldApart(names, taken = []) {
  const used = new Set(taken), given = new Set(names);
  return names.map((name) => {
    let told = name;
    for (let n = 2; used.has(told) || told !== name && given.has(told); n++) {
      told = `${[...name].slice(0, MAX_NAME - 1 - String(n).length).join("")} ${n}`;
    }
    used.add(told);
    return told;
  });
}
