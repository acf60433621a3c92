// Just enough WebDriver for the system's own Firefox and WebKit, which Playwright cannot drive.
import { findProgram } from "./programs.js";
import { freePort, startServer } from "./servers.js";

const firefox = findProgram("firefox-esr", "firefox");

export const ENGINES = {
  Firefox: {
    needs: [firefox, findProgram("geckodriver")],
    command: (port) => [findProgram("geckodriver"), "--port", port, "--websocket-port", "0"],
    capabilities: {
      "moz:firefoxOptions": { binary: firefox, args: ["-headless"] },
    },
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run", "xauth"].map((name) => findProgram(name)),
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

const KEYS = {
  Enter: "\uE006",
  Space: " ",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function send(method, address, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.error}: ${value.message}`);
  return value;
}

/** Runs `use` with a fresh window of `engine`. Its methods are named as Playwright's are. */
export async function withWindow(engine, use) {
  const port = `${await freePort()}`;
  const driver = `http://127.0.0.1:${port}`;
  const [program, ...args] = engine.command(port);
  const stop = await startServer(`${driver}/status`, program, args);
  try {
    const capabilities = { alwaysMatch: engine.capabilities };
    const { sessionId } = await send("POST", `${driver}/session`, { capabilities });
    const session = `${driver}/session/${sessionId}`;
    try {
      await use(windowOf(session));
    } finally {
      await send("DELETE", session);
    }
  } finally {
    await stop();
  }
}

function windowOf(session) {
  const post = (command, body = {}) => send("POST", `${session}/${command}`, body);
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    goBack: () => post("back"),
    async click(name) {
      const value = `//button[normalize-space()="${name}"]`;
      const [element] = Object.values(await post("element", { using: "xpath", value }));
      await post(`element/${element}/click`);
    },
    evaluate: (run, ...args) =>
      post("execute/sync", { script: `return (${run})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return post("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}
