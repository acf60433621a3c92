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
  for (const name of ["Settings", "On-screen pad", "Back", "Play"]) await game.button(name).tap();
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
  const preset = page.getByRole("group", { name: "Preset" });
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
