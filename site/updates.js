// Installs the service worker, and brings in a new version when the game is between runs.
//
// This script sends `snake-update-ready` until the tab runs the newest version: once when that
// version is waiting, and again when it has taken over, at the word of this tab or another.
// It also sends it when the host no longer has the game, so that what is there now can show.
// The game answers each with `snake-update-now` as soon as no run is open.
addEventListener("snake-started", async () => {
  /** @type {ServiceWorkerRegistration} */
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    registration.addEventListener("updatefound", watchInstall);
  } catch {
    // Plain HTTP, web views and sandboxed frames have no workers, and play online.
    return;
  }
  const workers = navigator.serviceWorker;
  const announce = () => dispatchEvent(new Event("snake-update-ready"));
  let isGone = false;

  /**
   * Whether the host has something else, or nothing, where a file of the game was.
   * A host that is out of reach, busy or broken has not.
   * @param {string} file
   * @param {RequestRedirect} redirect
   */
  async function isReplaced(file, redirect) {
    const response = await fetch(file, { cache: "no-cache", redirect });
    if (response.status >= 500 || [408, 429].includes(response.status)) return false;
    return !response.ok || !/tanchishe-[0-9a-f]{8}/.test(await response.text());
  }

  /** Named as in `sw.js`. */
  async function ownCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(`snake ${registration.scope} `));
  }

  /** A browser keeps a worker whose script has gone, and never refills a cache that was deleted. */
  async function askHost() {
    // Many hosts redirect the page to its folder, but a worker's script may not be redirected.
    if ((await isReplaced("sw.js", "manual")) || (await isReplaced("index.html", "follow"))) {
      isGone = true;
      await registration.unregister();
      for (const name of await ownCaches()) await caches.delete(name);
      return announce();
    }
    if ((await ownCaches()).length === 0) registration.active?.postMessage("refill");
    await registration.update();
  }
  const check = () => registration.active && askHost().catch(() => "offline");

  function announceIfWaiting() {
    if (registration.waiting && registration.active) announce();
  }
  function watchInstall() {
    registration.installing?.addEventListener("statechange", announceIfWaiting);
  }

  // The first worker to take over holds the version that is already running.
  let installed = workers.controller?.scriptURL === new URL("sw.js", registration.scope).href;
  workers.addEventListener("controllerchange", () => {
    if (installed) announce();
    installed = true;
  });
  addEventListener("snake-update-now", () => {
    if (registration.waiting && !isGone) registration.waiting.postMessage("take over");
    else location.reload();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check();
  });
  watchInstall();
  announceIfWaiting();
  check();
});
