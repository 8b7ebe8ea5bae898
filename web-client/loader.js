// The page's one inline script. It fetches modules in packs (see web/packs.py), gives each a `blob:`
// address, and leaves the rest to the browser's own `import`.

const PACKS = document.querySelector("meta[name=packs]")?.getAttribute("content");
const LINK = /"pack:([^"]+)"/g;
/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const TRIES = 8;

/** @type {Record<string, string>} */
const sources = {};
/** @type {Map<string, Promise<string>>} */
const addresses = new Map();

/** @param {string} path Amid an upgrade, the next try may reach a node that has this build. */
async function fetchPack(path) {
  let response;
  for (let tries = 0; tries < TRIES; tries++) {
    await new Promise((done) => tries ? setTimeout(done, 30 * tries) : done(0));
    response = await fetch(`${PACKS}${path}.json`).catch(() => null);
    const pack = response?.ok && await response.json().catch(() => null);
    if (pack) return Object.assign(sources, pack);
  }
  if (response?.status === 404 && !justReloaded()) {
    location.reload();
    await new Promise(() => {});
  }
  throw new Error(`${path} could not be loaded`);
}

const justReloaded = () =>
  performance.now() < 10_000 &&
  performance.getEntriesByType("navigation").some((one) => "type" in one && one.type === "reload");

/** @param {string} path */
async function link(path) {
  if (!(path in sources)) await fetchPack(path);
  const source = sources[path], kind = path.slice(path.lastIndexOf(".") + 1);
  const needed = await Promise.all([...source.matchAll(LINK)].map(([, one]) => addressOf(one)));
  const parts = [source.replace(LINK, () => `"${needed.shift()}"`)];
  if (kind === "js") parts.push(`\n//# sourceURL=${new URL(path, location.href)}`);
  return URL.createObjectURL(new Blob(parts, { type: `${TYPES[kind]};charset=utf-8` }));
}

/** @type {(path: string) => Promise<string>} A failure is forgotten, so that a tap can try again. */
const addressOf = (path) => {
  const address = addresses.get(path) ?? link(path);
  addresses.set(path, address);
  address.catch(() => addresses.delete(path));
  return address;
};

/** @type {typeof globalThis.importFrom} */
const importFrom = (importer) => async (relative) =>
  await import(await addressOf(new URL(relative, `http://client/${importer}`).pathname.slice(1)));
Object.assign(globalThis, { importFrom });

importFrom("")("main.js").then((main) => main.start()).catch((error) => {
  document.getElementById("unloaded")?.removeAttribute("hidden");
  throw error;
});
