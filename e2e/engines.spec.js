// The same game in three browser engines.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lacks, nativeEnd } from "./support/programs.js";
import { fillStore } from "./support/store.js";
import { expect, test } from "./support/test.js";
import { ENGINES, withWindow } from "./support/webdriver.js";

// The drivers are other programs, with rare faults of their own.
test.describe.configure({ retries: 1 });

const GOLDEN = "tests/golden";

const stateIn = (tab) => () => tab.evaluate(() => window.snake?.state());

/** These windows run on the real clock, so the snake is one that cannot die. */
async function playSaveAndResume(tab, address) {
  const state = stateIn(tab);
  await tab.goto(`${address}?twists=wrap,cross&seed=1`);
  await expect.poll(state).toMatchObject({ phase: "ready" });
  for (const [key, heading] of [
    ["ArrowUp", "up"],
    ["a", "left"],
    ["j", "down"],
  ]) {
    await tab.press(key);
    await expect.poll(state).toMatchObject({ phase: "playing", snakes: [{ heading }] });
  }
  await tab.press("Space");
  await expect.poll(state).toMatchObject({ phase: "paused" });
  const paused = await state();
  expect(paused).toMatchObject(nativeEnd(paused.replay));
  expect(await tab.evaluate(coloursOnCanvas)).toBeGreaterThan(10);

  await tab.reload();
  await expect.poll(state).toEqual(paused);
  await tab.press("Enter");
  await expect.poll(async () => (await state()).step).toBeGreaterThan(paused.step);
}

function coloursOnCanvas() {
  const canvas = document.querySelector("#canvas .live");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Not by a key: WebKit's driver now and then fails one that comes straight after a page load. */
function seekToEnd() {
  const slider = document.querySelector("input[type=range]");
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

async function runGoldenReplays(tab, address) {
  const state = stateIn(tab);
  const names = readdirSync(GOLDEN).filter((name) => name.endsWith(".txt"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const [code] = readFileSync(join(GOLDEN, name), "utf8").split(/\s/);
    await tab.goto(`${address}?replay=${code}`);
    await expect.poll(state, name).toBeTruthy();
    await tab.evaluate(seekToEnd);
    await expect.poll(state, name).toMatchObject({ ...nativeEnd(code), phase: "over" });
  }
}

const sources = {
  "the site": (host, exported) => host.publish(exported.site, "/snake/"),
  "the single file": (host, exported) => pathToFileURL(exported.single).href,
};

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const [source, address] of Object.entries(sources)) {
    test(`${name} plays, resumes and replays ${source}`, async ({ host, exported }) => {
      test.skip(lacks(...engine.needs), `${name} or its driver is not installed`);
      test.slow();
      await withWindow(engine, async (tab) => {
        await playSaveAndResume(tab, address(host, exported));
        await runGoldenReplays(tab, address(host, exported));
      });
    });
  }
}

const headingIn = (tab) => () => tab.evaluate(() => document.querySelector("h1").textContent);
const wordsIn = (tab) => () => tab.evaluate(() => document.body.innerText);

async function goBackThroughScreens(tab, host, address) {
  const [state, heading] = [stateIn(tab), headingIn(tab)];
  host.files.set("/elsewhere.html", "<h1>Elsewhere</h1>");
  await tab.goto(`${host.origin}/elsewhere.html`);
  await tab.goto(`${address}?twists=wrap,cross&lang=en`);
  await expect.poll(state).toMatchObject({ phase: "ready" });
  await tab.press("ArrowUp");
  await expect.poll(async () => (await state()).step).toBeGreaterThan(0);
  await tab.goBack();
  await expect.poll(state).toMatchObject({ phase: "paused" });
  await expect(() => tab.click("Settings")).toPass();
  await expect.poll(heading).toBe("Settings");
  for (const name of ["Classic", "Snake", "Elsewhere"]) {
    await tab.goBack();
    await expect.poll(heading).toContain(name);
  }
}

/** Turn by turn, so that the real clock plays no part. */
async function playWithAFullStore(tab, address) {
  const [state, words] = [stateIn(tab), wordsIn(tab)];
  await tab.goto(`${address}?pace=turns&seed=1&lang=en`);
  await expect.poll(state).toMatchObject({ phase: "ready" });
  const filled = await tab.evaluate(fillStore);
  await tab.press("ArrowUp");
  await expect.poll(state).toMatchObject({ step: 1 });
  await tab.press("Space");
  await expect.poll(state).toMatchObject({ phase: "paused", step: 1 });
  await expect.poll(words).toContain("storage is full");
  expect(await tab.evaluate(() => localStorage.bestScore.length)).toBe(filled);

  await tab.evaluate(() => localStorage.removeItem("bestScore"));
  await tab.press("Enter");
  await expect.poll(words).not.toContain("storage is full");
  await tab.reload();
  await expect.poll(state).toMatchObject({ step: 1 });
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.skip(() => lacks(...engine.needs), `${name} or its driver is not installed`);

    test("Back pauses, goes back a screen at a time, and then leaves", ({ host, exported }) =>
      withWindow(engine, (tab) => goBackThroughScreens(tab, host, host.publish(exported.site))));

    test("a full store is told of, and saves again once it has room", ({ host, exported }) =>
      withWindow(engine, (tab) => playWithAFullStore(tab, host.publish(exported.site))));
  });
}

test("Chromium runs the golden replays to the native ends", async ({ page, host, exported }) => {
  await runGoldenReplays(page, host.publish(exported.site));
});
