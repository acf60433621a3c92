// Playwright's `test`, with the exported game, a host for it and a stopped clock.
import { test as base, expect } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game } from "./game.js";
import { Host } from "./host.js";
import { runSnake } from "./programs.js";

export { expect };

export const test = base.extend({
  exported: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "snake-"));
      const [site, single] = [join(folder, "site"), join(folder, "贪吃蛇 snake.html")];
      runSnake(["export", site]);
      runSnake(["export", "--single", single]);
      await use({ site, single });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  async host({}, use) {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },

  /** Every test that plays also checks that nothing throws and that no other origin is asked. */
  async game({ context, page, host, exported }, use) {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      const isOwn = request.url().startsWith(game.address) || request.isNavigationRequest();
      if (!isOwn && !request.redirectedFrom() && request.url().startsWith("http"))
        faults.push(`Asked for ${request.url()}`);
    });
    await context.clock.install({ time: "2027-03-10T11:00:00Z" });
    await context.clock.pauseAt("2027-03-10T12:00:00Z");
    const game = new Game(page, host.publish(exported.site, "/games/snake/"));
    await use(game);
    expect(faults).toEqual([]);
  },
});
