// @ts-check
/// <reference lib="webworker" />
// Keeps a whole version of the game for when there is no network.
//
// An asset's name holds its hash, so a page gets the assets of its own version or none. The page
// itself comes from the network if it can, so a new version is played at the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `sanpan ${HOME}`;
/** @type {(paths: string) => string[]} */
const addresses = (paths) => paths.split(" ").map((path) => HOME + path);
const FIRST_LOAD = addresses("{{first-load}}");
const ON_DEMAND = addresses("{{on-demand}}");
/** How many milliseconds a slow network may hold up a game that is already here. */
const PATIENCE = 3000;

/**
 * The page is stored last, so an interrupted update leaves the old version whole.
 * @returns {Promise<void>}
 */
async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes("{{page.js}}")) throw new Error("the site is changing");
  const cache = await caches.open(CACHE);
  await cache.addAll(FIRST_LOAD);
  // Browsers refuse to open a page from a response that was redirected.
  await cache.put(HOME, new Response(page.body, page));
}

/**
 * Runs only when no tab of an older version is open, so their assets can go.
 * @returns {Promise<void>}
 */
async function activate() {
  const cache = await caches.open(CACHE);
  const own = [HOME, ...FIRST_LOAD, ...ON_DEMAND];
  for (const request of await cache.keys()) {
    const isSuperseded = worker.registration.installing || worker.registration.waiting;
    if (!own.includes(request.url) && !isSuperseded) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function page(request) {
  const stored = await caches.match(HOME, { cacheName: CACHE, ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  return new Promise((resolve) => {
    setTimeout(() => resolve(stored), PATIENCE);
    fresh.then((response) => resolve(response.status < 400 ? response : stored), () => resolve(stored));
  });
}

/** @type {(event: FetchEvent) => Promise<Response>} */
async function asset(event) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(event.request, { ignoreVary: true });
  if (stored) return stored;
  const fresh = await fetch(event.request);
  if (fresh.ok) event.waitUntil(cache.put(event.request, fresh.clone()).catch(console.warn));
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(address)) {
    event.respondWith(page(event.request));
  } else if (address.startsWith(`${HOME}assets/`)) {
    event.respondWith(asset(event));
  }
});
