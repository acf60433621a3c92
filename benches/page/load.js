// How much is fetched, and how long a first and a second visit take on a slow network.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstLoad } from "../../e2e/support/size.js";
import { command, median } from "./rig.js";

const LOADS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;

export function size() {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  command("export", folder);
  const bytes = firstLoad(folder);
  rmSync(folder, { recursive: true });
  return [["First load, gzipped", `${(bytes / 1000).toFixed(1)} kB`]];
}

async function twoVisits(rig, page, devtools) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.addInitScript(() => {
    addEventListener("snake-started", () => (window.playableAt = performance.now()));
  });
  await rig.open(page, "");
  const first = await page.evaluate(() => ({
    painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    playable: window.playableAt,
  }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await rig.open(page, "");
  return { ...first, again: await page.evaluate(() => window.playableAt) };
}

export async function network(rig) {
  const loads = [];
  while (loads.length < LOADS) loads.push(await rig.withPage((...tab) => twoVisits(rig, ...tab)));
  const figure = (name) => `${median(loads.map((load) => load[name])).toFixed(0)} ms`;
  return [
    ["Slow network: start page painted", figure("painted")],
    ["Slow network: playable", figure("playable")],
    ["Slow network: playable on a second visit", figure("again")],
  ];
}
