// Installs the service worker, and brings in a new version when the game is between runs.
//
// This script sends `snake-update-ready` until the tab runs the newest version: once when that
// version is waiting, and again when it has taken over, at the word of this tab or another.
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
  const check = () => registration.update().catch(() => "offline");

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
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check();
  });
  watchInstall();
  announceIfWaiting();
  check();
});
