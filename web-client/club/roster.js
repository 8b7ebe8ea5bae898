/**
 * Finds the names in a pasted class list. It never guesses in silence: what it leaves out is
 * reported, and where a table can be read in several ways it offers them all.
 */

import { rowsIn } from "./cells.js";
import {
  bare,
  BULLET,
  GROUP,
  headsGivenNames,
  headsNames,
  headsSurnames,
  isHeading,
  LABEL,
  mayBeName,
  NUMBERING,
  TITLE,
  TOTAL,
} from "./roster-words.js";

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
  let rows = upright(given.map(unlabelled));
  const top = rows.findIndex(isHeadingRow);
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

  const ways = columnsNamedIn(headings);
  if (ways.length) {
    rows = without(rows, (row) => !ways.flat(2).some((column) => row[column]));
    return { readings: headedReadings(ways, headings, rows), leftOut };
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

/** @param {string[]} row "Class 3B: Amy, Ben" is two names, but "Class: Robins" is a title. */
function unlabelled(row) {
  const [, label, name] = row[0].match(LABEL) ?? [], others = filled(row.slice(1));
  const isList = others.length > 0 &&
    others.every((cell) => mayBeName(cell) && !/[:：]/.test(cell));
  return name && (isList || headsNames(label)) ? [name, ...row.slice(1)] : row;
}

/**
 * One word such as "No" or "Child" among the names does not make titles of those above it.
 * @type {(row: string[], index: number) => boolean}
 */
const isHeadingRow = (row, index) => {
  const cells = filled(row),
    found = cells.filter((cell, n) => isHeading(cell) && !(n && isNo(cell)));
  return found.length > 0 &&
    (!index || found.length > 1 || cells.length > 1 && isHeading(cells[0]) ||
      /name|名/i.test(row.join()));
};

/** @param {string} cell It may head numbers, or be an answer. */
const isNo = (cell) => /^no$/i.test(cell);

/** @param {string[][]} rows A table whose headings run down its side is turned. */
function upright(rows) {
  const side = rows.map((row) => filled(row)[0]);
  const across = rows.flatMap((row) => filled(row).slice(1));
  const sideways = side.every(isHeading) && across.length > 0 &&
    across.filter(isHeading).every(isNo);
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

/**
 * @typedef {number[][]} Lists For each of the lists that stand side by side, the columns of a name.
 * @param {string[]} headings
 * @returns {Lists[]} Each way to read them, the likeliest first.
 */
function columnsNamedIn(headings) {
  const where = (/** @type {(cell: string) => boolean} */ heads) =>
    headings.flatMap((cell, column) => heads(cell) ? [column] : []);
  const [whole, given, surnames] = [headsNames, headsGivenNames, headsSurnames].map(where);
  if (surnames.length && (given.length || whole.length === 1)) {
    return [
      (given.length ? given : whole).map((column, n) => [column, ...surnames.slice(n, n + 1)]),
    ];
  }
  const named = whole.length ? whole : given, all = named.map((column) => [column]);
  const spelling = (/** @type {number} */ column) =>
    headings[column].toLowerCase().replace(/ /g, "");
  if (new Set(named.map(spelling)).size < 2) return named.length ? [all] : [];
  // "Student" may head their numbers, where "Name" is there too.
  const best = named.find((column) => /name|名/i.test(headings[column])) ?? named[0];
  const alike = all.filter(([column]) => bare(headings[column]) === bare(headings[best]));
  return [alike, all, ...all.map((list) => [list])];
}

/** @type {(ways: Lists[], headings: string[], rows: string[][]) => Reading[]} */
const headedReadings = (ways, headings, rows) => {
  const found = ways.flatMap((lists, way) => {
    const columns = lists.map((list) => filled(rows.map((row) => joined(list.map((n) => row[n])))));
    const isLikely = !way || columns.every((cells) => cells.some(mayBeName));
    return isLikely ? [unnumbered(columns.flat())] : [];
  });
  /** @type {Reading[]} */
  const readings = [...new Map(found.map((names) => [String(names), names])).values()]
    .map((names) => ({ kind: "column", names }));
  // The heading may begin a row of names, over rows that no known word begins.
  const across = filled(headings).slice(1);
  if (across.length > found[0].length && across.length > 1 && !across.some(isHeading)) {
    readings.unshift({ kind: "cells", names: unnumbered(across) });
  }
  return readings;
};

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
    cell.replace(BULLET, "").replace(GROUP, "").replace(/^(and|&) |。$| <\S+@\S+>$/g, "")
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
