// Starts the game, or says why it cannot run. ES5, so that an old browser gets as far as saying so.
(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  function reload() {
    location.reload();
  }

  /** A reload alone would find the bad download again, in the browser's cache. */
  function downloadAndReload() {
    fetch(window.gameAddress, { cache: "reload" }).then(bytesOf).then(reload, reload);
  }

  /** @param {Response} response */
  function bytesOf(response) {
    if (!response.ok) throw new Error(response.status + " " + response.url);
    // Not a stream, which fails unless the host knows the type `application/wasm`.
    return response.arrayBuffer();
  }

  /** @param {"old" | "load" | "panic"} cause */
  function fail(cause) {
    // Emptied as well as hidden: an open dialog would make the message inert.
    element("app").textContent = "";
    element("app").style.display = "none";
    element("failure-" + cause).removeAttribute("hidden");
    element("failure").removeAttribute("hidden");
    element("failure-reload").onclick = cause === "load" ? downloadAndReload : reload;
  }

  // The newest needs: <dialog> in Firefox and Safari, and `aspect-ratio` in Chrome.
  var isRecent = window.HTMLDialogElement && "aspectRatio" in document.body.style;
  if (!isRecent || !window.WebAssembly || !window.runGame || !window.gameDownload) {
    fail("old");
    return;
  }

  /** Only the first error is shown: any others follow from it. @param {unknown} error */
  function showError(error) {
    if (element("failure-detail").textContent) return;
    console.error(error);
    element("failure-detail").textContent = String(error);
    fail("panic");
  }
  addEventListener("snake-failed", function (event) {
    showError(/** @type {CustomEvent} */ (event).detail);
  });

  /** Other uncaught errors may come from extensions. @param {unknown} error */
  function isTrap(error) {
    return error instanceof WebAssembly.RuntimeError;
  }
  addEventListener("error", function (event) {
    if (isTrap(event.error)) showError(event.error);
  });
  addEventListener("unhandledrejection", function (event) {
    if (isTrap(event.reason)) showError(event.reason);
  });

  /** @returns {HTMLElement | null} */
  function playButton() {
    return document.querySelector(".play");
  }
  var playedEarly = false;
  var earlyButton = playButton();
  if (earlyButton) {
    earlyButton.onclick = function () {
      playedEarly = true;
    };
  }

  window.gameDownload
    .then(bytesOf)
    .then(window.runGame)
    .then(function () {
      document.documentElement.className = "";
      var button = playButton();
      if (playedEarly && button) button.click();
      dispatchEvent(new Event("snake-started"));
    })
    .catch(function (error) {
      if (isTrap(error)) return showError(error);
      console.error(error);
      fail("load");
    });
})();
