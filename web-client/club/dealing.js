/** Dealing a roster to tables, with new companions where it can. */

const TRIES_A_MEMBER = 400;

/**
 * How many people sit at each table: as even as can be, and near the size that was wished for.
 * @param {number} people
 * @param {{ size: number, least: number, most: number, robots: boolean }} wish
 */
export function tableSizes(people, { size, least, most, robots }) {
  let tables = Math.ceil(people / size);
  // Without robots, larger tables are better than one that cannot play.
  while (!robots && tables > 1 && people < tables * least && people <= (tables - 1) * most) {
    tables--;
  }
  return Array.from({ length: tables }, (_, n) => Math.floor((people + tables - 1 - n) / tables));
}

/**
 * @param {number[]} members
 * @param {number[]} sizes
 * @param {number[][]} earlier Who sat together at each table of the rounds before.
 * @param {() => number} [random]
 */
export function deal(members, sizes, earlier, random = Math.random) {
  const pick = (/** @type {number} */ below) => Math.floor(random() * below);
  const left = [...members];
  const tables = sizes.map((size) =>
    Array.from({ length: size }, () => left.splice(pick(left.length), 1)[0])
  );
  const met = meetings(earlier);
  /** @type {(member: number, table: number[], seat: number) => number} */
  const repeats = (member, table, seat) =>
    table.reduce((sum, other, n) => sum + (n === seat ? 0 : met(member, other) ** 2), 0);
  for (let tries = earlier.length && TRIES_A_MEMBER * members.length; tries--;) {
    const [one, other] = [tables[pick(tables.length)], tables[pick(tables.length)]];
    const [i, j] = [pick(one.length), pick(other.length)];
    const now = repeats(one[i], one, i) + repeats(other[j], other, j);
    // A swap that changes nothing is made too, since it may open the way to a better one.
    if (one !== other && repeats(other[j], one, i) + repeats(one[i], other, j) <= now) {
      [one[i], other[j]] = [other[j], one[i]];
    }
  }
  return tables;
}

/** @param {number[][]} tables How often two members have shared one. */
export function meetings(tables) {
  /** @type {Map<number, Map<number, number>>} */
  const counts = new Map();
  for (const table of tables) {
    for (const one of table) {
      const own = counts.get(one) ?? new Map();
      counts.set(one, own);
      for (const other of table) own.set(other, (own.get(other) ?? 0) + 1);
    }
  }
  return (/** @type {number} */ one, /** @type {number} */ other) =>
    counts.get(one)?.get(other) ?? 0;
}
