// Starts the game, or says why it cannot run. ES5, so that an old browser gets as far as saying so.
(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {"old" | "load" | "panic"} cause */
  function fail(cause) {
    // Emptied as well as hidden: an open dialog would make the message inert.
    element("app").textContent = "";
    element("app").style.display = "none";
    element("failure-" + cause).removeAttribute("hidden");
    element("failure").removeAttribute("hidden");
    element("failure-reload").onclick = function () {
      location.reload();
    };
  }

  if (!window.WebAssembly || !window.HTMLDialogElement || !window.runGame) {
    fail("old");
    return;
  }

  /** A Rust panic is a trap. Other errors may come from extensions. @param {unknown} error */
  function isPanic(error) {
    return error instanceof WebAssembly.RuntimeError;
  }
  addEventListener("error", function (event) {
    if (isPanic(event.error)) fail("panic");
  });
  addEventListener("unhandledrejection", function (event) {
    if (isPanic(event.reason)) fail("panic");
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
    .then(function (response) {
      if (!response.ok) throw new Error(response.status + " " + response.url);
      // Bytes rather than a stream, which fails unless the host knows the type `application/wasm`.
      return response.arrayBuffer();
    })
    .then(window.runGame)
    .then(function () {
      var button = playButton();
      if (playedEarly && button) button.click();
      dispatchEvent(new Event("snake-started"));
    })
    .catch(function (error) {
      console.error(error);
      fail(isPanic(error) ? "panic" : "load");
    });
})();
