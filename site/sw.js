// Keeps one version of the game for offline play. The export fills in the stamps and the file name.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const page = scope + "index.html";
const wasm = scope + "{wasm-name}";
const pageStamp = "{page-stamp}";

// Caches belong to the whole origin, where other apps and other copies of the game may live.
const ownCaches = `snake ${scope} `;
const cacheName = ownCaches + "tanchishe-00000000";

async function install() {
  // The page's address never changes, so a cache on the way may still hold an older one.
  const response = await fetch(`${page}?${pageStamp}`, { cache: "no-cache" });
  const html = await response.clone().text();
  if (!html.includes(pageStamp)) throw new Error("The host has another version of the page");
  // Some hosts answer for a missing file with a page, and that must not be kept for good.
  const game = await fetch(wasm, { cache: "no-cache" });
  if (!WebAssembly.validate(await game.clone().arrayBuffer())) {
    throw new Error("The host does not have the game yet");
  }
  const cache = await caches.open(cacheName);
  await cache.put(wasm, game);
  // A copy, because a browser will not open a stored response that came by a redirect.
  await cache.put(page, new Response(response.body, response));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ownCaches) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "refill" ? install() : worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address === scope ? page : address;
  // A script that asks for the page wants to know what the host has.
  const isPage = file === page && event.request.mode === "navigate";
  if (event.request.method === "GET" && (isPage || file === wasm)) {
    const stored = caches.match(file, { cacheName, ignoreVary: true });
    event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  }
});
