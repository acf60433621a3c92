// The browser's Back button, and what going back restores.
import { expect, test } from "./support/test.js";

const expectScreen = ({ page }, name) =>
  expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();

async function arriveFromElsewhere(game, host, query) {
  host.files.set("/elsewhere.html", "<h1>Elsewhere</h1>");
  await game.page.goto(`${host.origin}/elsewhere.html`);
  await game.open(query);
}

async function goBack(game, ...screens) {
  for (const name of screens) {
    await game.page.goBack();
    await expectScreen(game, name);
  }
}

/** Until the game's own entries are used up. */
const rewound = ({ page }) => expect.poll(() => page.evaluate(() => history.state)).toBe(0);

test("it goes back a screen at a time, and then leaves", async ({ game, page, host }) => {
  await arriveFromElsewhere(game, host);
  await game.click("Settings", "Keys");
  const entries = await page.evaluate(() => history.length);
  // A browser would skip an entry that was added in answer to Back.
  await page.evaluate(() => (history.pushState = () => (window.hasPushed = true)));
  await goBack(game, "Settings", "Snake");
  expect(await page.evaluate(() => [window.hasPushed, history.length])).toEqual([
    undefined,
    entries,
  ]);
  await goBack(game, "Elsewhere");
});

test("it leaves at once after the game's own Back", async ({ game, host }) => {
  await arriveFromElsewhere(game, host);
  await game.click("Settings", "Keys", "Back");
  await goBack(game, "Snake");
  await game.click("Settings", "Keys", "Back", "Back");
  await rewound(game);
  await goBack(game, "Elsewhere");
});

test("it can go several screens at once", async ({ game, page }) => {
  await game.open();
  await game.click("Settings", "Keys");
  await page.evaluate(() => history.go(-2));
  await expectScreen(game, "Snake");
});

test("it pauses a run that a link opened, then goes to the start page", async ({
  game,
  page,
  host,
}) => {
  await arriveFromElsewhere(game, host, "?seed=1");
  await game.eat(1);
  await page.goBack();
  await expect.poll(() => game.phase()).toBe("paused");
  await goBack(game, "Snake");
  expect(page.url()).toBe(game.address);
  await goBack(game, "Elsewhere");
});

for (const [how, bringBack] of [
  ["a reload", (game) => game.reload()],
  ["a new visit", (game, host) => arriveFromElsewhere(game, host)],
]) {
  test(`it goes to the start page from a run that ${how} restored`, async ({ game, host }) => {
    await arriveFromElsewhere(game, host);
    await game.click("Play");
    await game.eat(1);
    await bringBack(game, host);
    expect(await game.phase()).toBe("paused");
    await goBack(game, "Snake");
    await rewound(game);
    await goBack(game, "Elsewhere");
  });
}

test("a frame leaves its host's history alone", async ({ game, page, host }) => {
  host.files.set("/blog.html", `<iframe src="${game.address}" width=400 height=700></iframe>`);
  await page.goto(`${host.origin}/blog.html`);
  const frame = page.frames()[1];
  await expect.poll(() => frame.evaluate(() => "snake" in window)).toBe(true);
  const entries = await page.evaluate(() => history.length);
  for (const name of ["Settings", "Keys", "Back", "Back", "Play", "Start"]) {
    await frame.getByRole("button", { name, exact: true }).click();
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(page.url()).toBe(`${host.origin}/blog.html`);
});

test("going back restores the scroll and the focus", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.click(/^Levels/, /^Puzzles/);
  const level = game.button(/^24\./);
  await level.scrollIntoViewIfNeeded();
  const scroll = () => page.locator(".body").evaluate((body) => body.scrollTop);
  const before = await scroll();
  expect(before).toBeGreaterThan(100);
  await level.press("Enter");
  await goBack(game, "Levels");
  await expect(level).toBeFocused();
  expect(await scroll()).toBe(before);
  await game.press("Escape");
  await expect(game.button(/^Levels/)).toBeFocused();
});
