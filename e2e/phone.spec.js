// How the board uses a phone's screen, and what the browser's own display settings do to the page.
import { PHONE, touchScreen } from "./support/devices.js";
import { finishAnimations } from "./support/screens.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

async function boxOf(page, selector) {
  await page.evaluate(finishAnimations);
  return page.locator(selector).boundingBox();
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
]) {
  test(`no panel covers the board at ${width}x${height}`, async ({ game, page }) => {
    async function expectClear(phase) {
      await game.wait(50);
      const [panel, board] = [await boxOf(page, ".panel"), await boxOf(page, "#canvas .live")];
      const isApart = panel.y >= board.y + board.height - 1 || panel.x >= board.x + board.width - 1;
      expect.soft(isApart, phase).toBe(true);
      expect.soft(panel.y + panel.height, phase).toBeLessThanOrEqual(height);
    }
    await page.setViewportSize({ width, height });
    await game.open("?preset=tall&twists=bonus&seed=1");
    await expectClear("ready");
    await game.press("Enter", "p");
    await expectClear("paused");
    await game.press("p");
    await game.crash();
    await expectClear("over");
  });
}

test("a first visit plays on a board that takes 70% of the height", async ({ game, page }) => {
  await game.open();
  await game.click("Play", "Start");
  await game.wait(50);
  expect((await boxOf(page, "#canvas .live")).height).toBeGreaterThan(0.7 * 844);
});

test("a board that is shown turned steers as it is seen", async ({ game, page }) => {
  await game.open("?preset=neon&seed=1");
  const { width, height } = await boxOf(page, "#canvas .live");
  expect(height).toBeGreaterThan(width);
  await game.press("Enter");
  const { heading } = (await game.step()).snakes[0];
  expect(heading).toBe("right");
  // On the screen the snake runs up or down, so only a swipe across it can turn it.
  const screen = await touchScreen(page);
  await screen.down([195, 400]);
  await screen.drag(["left"]);
  expect(["up", "down"]).toContain((await game.step()).snakes[0].heading);
});

test("under forced colours, what is on looks unlike what is off", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await game.open();
  await game.click("Settings");
  for (const name of ["On-screen pad", "Automatic"]) {
    const button = game.button(name);
    const look = (pressed) =>
      button
        .evaluate((it, pressed) => it.setAttribute("aria-pressed", pressed), pressed)
        .then(() => button.screenshot({ animations: "disabled" }));
    await button.scrollIntoViewIfNeeded();
    expect((await look(true)).equals(await look(false)), name).toBe(false);
  }
});

test("text follows the browser's font size", async ({ game, page }) => {
  await game.open();
  await game.click("Settings");
  const sizes = () =>
    page.locator("h1, h2, .switch span").evaluateAll((all) => {
      return all.map((it) => parseFloat(getComputedStyle(it).fontSize));
    });
  const usual = await sizes();
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect.poll(sizes).toEqual(usual.map((size) => size * 1.5));
});
