// Runs before anything is painted, so that neither language nor theme flashes. ES5, like boot.js.
(function () {
  /** The choice in the address, or else the saved one. @param {string} name */
  function choice(name) {
    var asked = new RegExp("[?&]" + name + "=([\\w-]+)", "i").exec(location.search);
    try {
      return asked ? asked[1].toLowerCase() : localStorage.getItem("tanchishe:" + name);
    } catch (blocked) {
      return null;
    }
  }

  window.gameAddress = "{wasm}";

  // Some hosts serve `/snake` without redirecting to `/snake/`, where the other files are.
  var isFolder = !/\/(index(\.\w+)?)?$|\.html?$/i.test(location.pathname);
  if (isFolder && !/^data:/.test(window.gameAddress)) {
    var folder = location.origin + location.pathname + "/";
    history.replaceState(history.state, "", folder + location.search + location.hash);
  }

  // The download runs while the rest of the page arrives.
  if (typeof fetch === "function") window.gameDownload = fetch(window.gameAddress);

  // The start page holds both languages, and the style sheet shows this one.
  var root = document.documentElement;
  root.lang = /^zh/i.test(choice("lang") || navigator.language) ? "zh-CN" : "en";
  ["theme", "world"].forEach(function (name) {
    var chosen = choice(name);
    if (chosen) root.setAttribute("data-" + name, chosen);
  });
  // A frame that shows only the board should not show the start page first.
  if (/[?#&]embed=on/i.test(location.href)) root.className = "embedding";
})();
