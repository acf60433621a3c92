// The game's server and a browser, and the ways of watching a page that several measures share.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions, snake } from "../../e2e/support/programs.js";
import { freePort, startServer } from "../../e2e/support/servers.js";

export class Rig {
  async start() {
    const port = await freePort();
    this.address = `http://127.0.0.1:${port}/`;
    this.stopServer = await startServer(this.address, snake, [
      "play",
      "--no-open",
      `--port=${port}`,
    ]);
    this.browser = await chromium.launch(chromiumOptions);
    this.session = await this.browser.newBrowserCDPSession();
    return this;
  }

  async stop() {
    await this.browser.close();
    await this.stopServer();
  }

  /** Runs `job` on a blank page in a profile of its own, with a DevTools session for it. */
  async withPage(job, screen = { viewport: { width: 1280, height: 800 } }) {
    const context = await this.browser.newContext({ ...screen, locale: "en-GB" });
    try {
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
      return await job(page, devtools);
    } finally {
      await context.close();
    }
  }

  /** Opens the game at a query, and waits until it can be played. */
  async open(page, query) {
    await page.goto(this.address + query);
    // It polls by a timer, since a measure may have taken the frames over.
    await page.waitForFunction(() => window.snake, null, { polling: 20 });
  }
}

export function command(...args) {
  return execFileSync(snake, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
}

export async function metrics(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

export const state = (page) => page.evaluate(() => window.snake.state());

/** A figure means nothing if the game was not doing what it was meant to. */
export async function expectPhase(page, phase) {
  const actual = (await state(page)).phase;
  if (actual !== phase) throw new Error(`${page.url()} is ${actual}, not ${phase}`);
}

/** Doubles the autopilot's speed some number of times, or halves it for a negative number. */
export async function hurry(page, doublings) {
  for (let done = 0; done < Math.abs(doublings); done++) {
    await page.getByRole("button", { name: doublings > 0 ? "Faster" : "Slower" }).click();
  }
}

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)];
}

export const median = (values) => quantile(values, 0.5);

/** What the page's main thread does during `job`, as Chromium's trace events. */
export async function traceMainThread(rig, page, job) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await rig.browser.startTracing(page, { categories });
  await job();
  const events = JSON.parse(await rig.browser.stopTracing()).traceEvents;
  const main = events.find(({ name }) => name === "FireAnimationFrame");
  return events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
}
