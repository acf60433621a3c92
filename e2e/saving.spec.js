// Real localStorage: reloads, two tabs, and a store that is blocked or full.
import { fillStore } from "./support/store.js";
import { expect, test } from "./support/test.js";

test("a reload brings the run back paused, at the same step", async ({ game }) => {
  await game.open();
  await game.click("Play");
  await game.eat(1);
  await game.press("p");
  const before = await game.state();
  await game.reload();
  expect(await game.state()).toEqual(before);
  await game.press("Enter");
  expect((await game.step()).step).toBe(before.step + 1);
});

test("a tab closed in full flight loses no step", async ({ game, page }) => {
  await game.open("?twists=wrap&seed=1");
  await game.press("ArrowUp");
  await game.wait(1000);
  const before = await game.state();
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const next = await game.newTab("?twists=wrap&seed=1");
  expect(await next.state()).toEqual({ ...before, phase: "paused" });
});

test("a killed browser loses only the steps since the last food", async ({
  game,
  page,
  browser,
}) => {
  await game.open("?twists=wrap&seed=1");
  await game.eat(2);
  const { step } = await game.state();
  await game.step();
  // The store as it is now, with no chance for the page to say goodbye.
  const survivor = await browser.newPage({ storageState: await page.context().storageState() });
  await survivor.goto(page.url());
  await survivor.waitForFunction(() => window.snake);
  expect(await survivor.evaluate(() => window.snake.state())).toMatchObject({
    phase: "paused",
    step,
  });
  await survivor.close();
});

test("50 in one tab and then 10 in the other leaves 50", async ({ game }) => {
  await game.open("?points=10&seed=1");
  const other = await game.newTab("?points=10&seed=2");
  await game.eat(5);
  await game.press("r");
  await expect.poll(async () => (await other.state()).best).toBe(50);
  await other.eat(1);
  await other.crash();
  await other.reload();
  expect((await other.state()).best).toBe(50);
});

test("two tabs keep an unfinished run each", async ({ game }) => {
  const tabs = [await game.open("?seed=1"), await game.newTab("?seed=2")];
  const states = [];
  for (const tab of tabs) {
    await tab.eat(1);
    await tab.press("p");
    states.push(await tab.state());
  }
  for (const [place, tab] of tabs.entries()) {
    await tab.reload();
    expect(await tab.state()).toEqual(states[place]);
  }
});

test("with storage blocked it plays, and says that it cannot save", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.open("?seed=1");
  await expect(game.alert("cannot save")).toBeVisible();
  await game.eat(1);
  await game.press("r");
  expect((await game.state()).best).toBe(1);
});

test("with storage full it plays, says so, and leaves other apps' data alone", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  const filled = await page.evaluate(fillStore);
  await game.eat(1);
  await game.press("r");
  await expect(game.alert("storage is full")).toBeVisible();
  expect((await game.state()).best).toBe(1);
  expect(await page.evaluate(() => localStorage.bestScore.length)).toBe(filled);
});

test("typed options are remembered", async ({ game, page }) => {
  await game.open();
  await game.openOptions();
  await page.getByRole("textbox", { name: "Width" }).fill("２０");
  await page.getByRole("textbox", { name: "Step time (ms)" }).fill("77");
  await game.click("Play");
  await game.open();
  await game.click("Play");
  expect(await game.state()).toMatchObject({ width: 20, tick: 77 });
});
