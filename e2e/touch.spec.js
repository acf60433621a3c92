import { PHONE, touchScreen } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

test("a swipe down from above the board steers, and the browser does not take it", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  await page.evaluate(() => addEventListener("pointercancel", () => (window.taken = true), true));
  const screen = await touchScreen(page);
  await screen.down([150, 70]);
  await screen.drag(["down"], 500);
  expect((await game.step()).snakes[0].heading).toBe("down");
  await screen.up();
  expect(await page.evaluate(() => [window.taken, scrollY])).toEqual([undefined, 0]);
});

test("the browser does not take a swipe that lands on the result either", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  await game.crash();
  await page.evaluate(() => addEventListener("pointercancel", () => (window.taken = true), true));
  const { x, y } = await page.getByRole("dialog").boundingBox();
  const screen = await touchScreen(page);
  await screen.down([x + 60, y + 20]);
  await screen.drag(["down"], 150);
  await screen.up();
  expect(await page.evaluate(() => window.taken)).toBeUndefined();
});

test("the on-screen pad steers as soon as it is touched", async ({ game, page }) => {
  await game.open();
  await game.click("Settings", "On-screen pad", "Back", "Play");
  const { x, y, width, height } = await game.button("Up").boundingBox();
  await (await touchScreen(page)).down([x + width / 2, y + height / 2]);
  expect((await game.step()).snakes[0].heading).toBe("up");
});

test("two people swipe at once, on a half each", async ({ game, page }) => {
  await game.open();
  await game.click("Versus");
  await page.getByRole("group", { name: "Player 2" }).getByRole("button", { name: "Person" }).tap();
  await game.click("Play");
  await expect(page.locator(".hint")).toContainText(/1\s*Bottom\s*2\s*Top/, { useInnerText: true });
  const screen = await touchScreen(page);
  await screen.down([195, 700], [195, 160]);
  await screen.drag(["up", "down"]);
  expect((await game.step()).snakes.map(({ heading }) => heading)).toEqual(["up", "down"]);
});

test("a menu scrolls under a finger", async ({ game, page }) => {
  await game.open();
  await game.click(/^Options/);
  const preset = page.getByRole("group", { name: "Game", exact: true });
  const { y } = await preset.boundingBox();
  const screen = await touchScreen(page);
  await screen.down([195, 600]);
  await screen.drag(["up"], 300);
  await screen.up();
  await expect.poll(async () => (await preset.boundingBox()).y).toBeLessThan(y - 100);
});

test("turning the phone keeps the run and the whole board", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.eat(1);
  const before = await game.state();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator("#canvas .live")).toBeInViewport({ ratio: 1 });
  expect((await game.state()).snakes).toEqual(before.snakes);
});

test("a tap on Pause counts just after a flick", async ({ game, page }) => {
  await game.open("?seed=1");
  const screen = await touchScreen(page);
  await screen.down([195, 600]);
  await screen.drag(["up"], 160);
  await screen.up();
  await game.wait(300);
  await screen.tap(game.button("Pause"));
  await expect.poll(() => game.phase()).toBe("paused");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a tap on Pause counts while a thumb rests on the board", async ({ game, page }) => {
  await game.open("?seed=1");
  const screen = await touchScreen(page);
  await screen.down([195, 600]);
  await screen.drag(["up"]);
  await screen.tap(game.button("Pause"));
  await screen.up();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a swipe that begins on Restart only steers", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.eat(1);
  const { x, y } = await game.button("Restart").boundingBox();
  const screen = await touchScreen(page);
  await screen.down([x + 22, y + 22]);
  await screen.drag(["down"]);
  await screen.up();
  expect((await game.step()).snakes[0]).toMatchObject({ heading: "down", score: 1 });
});

test("a tap that was meant for the run leaves the result on show", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.crash();
  const screen = await touchScreen(page);
  for (const name of ["Play again", "Share", "Result", "Play again", "Play again"]) {
    await screen.tap(game.button(name));
    await game.wait(200);
    await expect(page.getByRole("dialog")).toBeVisible();
  }
  await game.wait(600);
  await screen.tap(game.button("Play again"));
  await expect.poll(() => game.phase()).toBe("ready");
});

const doubles = {
  tap: async (page, at) => {
    const screen = await touchScreen(page);
    await screen.tapAt(at);
    await expect(page.getByRole("heading", { name: "Levels", exact: true })).toBeVisible();
    await screen.tapAt(at);
  },
  click: (page, at) => page.mouse.dblclick(...at),
};
for (const [name, double] of Object.entries(doubles)) {
  test(`a double ${name} does not press what its first half brings`, async ({ game, page }) => {
    await game.open();
    const { x, y, width, height } = await game.button(/^Levels/).boundingBox();
    const at = [x + width / 2, y + height / 2];
    await double(page, at);
    await game.wait(600);
    await expect(page.getByRole("heading", { name: "Levels", exact: true })).toBeVisible();
    await page.touchscreen.tap(...at);
    await expect.poll(() => game.phase(), "a level lies under the finger").toBe("ready");
  });
}

test("a tap that closes the board does not go through to the next screen", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click(/^Levels/, /^1 First bite/);
  await (await touchScreen(page)).tap(game.button("Back"));
  // A later tap gives the first one's click, if there is any, the time to arrive.
  await page.getByRole("heading", { name: /^Chapter 1/ }).tap();
  await expect(page.getByRole("heading", { name: "Levels", exact: true })).toBeVisible();
});
