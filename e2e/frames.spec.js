// The page's frame loop and its canvas.
import { THEMES } from "./support/screens.js";
import { expect, test } from "./support/test.js";

test("ten seconds are as many steps at any frame rate", async ({ game, page }) => {
  await page.addInitScript(() => {
    const rate = Number(new URLSearchParams(location.search).get("rate"));
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 1000 / rate);
  });
  for (const rate of [30, 60, 120, 144]) {
    await game.open(`?twists=wrap,cross&seed=${rate}&rate=${rate}`);
    await game.press("ArrowRight");
    await game.wait(10_050);
    expect((await game.state()).step, `at ${rate} a second`).toBe(74);
  }
});

test("a hidden tab pauses, and takes no step", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.press("ArrowRight");
  await game.step();
  await page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: "hidden" },
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await game.wait(10_000);
  expect(await game.state()).toMatchObject({ phase: "paused", step: 1 });
});

test("a still screen asks for no frames", async ({ game, page }) => {
  async function framesInASecond() {
    await game.wait(100);
    await page.evaluate(() => {
      window.ask ??= requestAnimationFrame;
      window.asked = 0;
      window.requestAnimationFrame = (draw) => (window.asked++, window.ask(draw));
    });
    await game.wait(1000);
    return page.evaluate(() => window.asked);
  }
  await game.open("?size=40x40");
  expect(await framesInASecond()).toBe(0);
  await game.press("ArrowUp");
  expect(await framesInASecond()).toBeGreaterThan(50);
  await game.press("p");
  expect(await framesInASecond()).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.click("Back");
  expect(await framesInASecond()).toBe(0);
});

/** In the page: how many values change by a shade, and by more, when the whole board is painted afresh. */
function countStalePixels(canvas) {
  const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const built = pixels();
  canvas.dispatchEvent(new Event("contextrestored"));
  const changes = pixels().map((value, place) => Math.abs(value - built[place]));
  const [faint, plain] = [8, 32].map((least) => changes.filter((change) => change > least).length);
  return { faint, plain };
}

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("no theme leaves stale pixels, at corners, joined edges or crossings", async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width: 333, height: 571 });
      for (const theme of THEMES) {
        await game.open(`?theme=${theme}&size=8x7&length=14&twists=wrap,cross&seed=1`);
        for (const key of ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"]) {
          await game.press(key);
          await game.wait(key === "ArrowUp" ? 750 : 330);
          await game.press("p");
          const { faint, plain } = await page.locator("#canvas .live").evaluate(countStalePixels);
          expect(plain, theme).toBe(0);
          // A sprite that is made again, in another place, has its edges smoothed a little differently.
          expect(faint, theme).toBeLessThan(30 * deviceScaleFactor);
          await game.press("p");
          await game.wait(900);
        }
        await game.press("r");
      }
    });

    test("the board is whole and has a pixel for each of the screen's", async ({ game, page }) => {
      await game.open("?seed=1");
      for (const [width, height] of [
        [333, 571],
        [1001, 377],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(async () => {
          await game.wait(50);
          const stretch = await page.locator("#canvas .live").evaluate((canvas) => {
            return canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width;
          });
          expect(Math.abs(stretch)).toBeLessThan(0.1);
          await expect(page.locator("#canvas .live")).toBeInViewport({
            ratio: 0.999,
            timeout: 500,
          });
        }).toPass({ timeout: 20_000 });
      }
    });
  });
}

test("a canvas that the browser has wiped is painted again", async ({ game, page }) => {
  await game.open("?seed=1");
  const picture = () => page.locator("#canvas .live").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.locator("#canvas .live").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await game.wait(50);
  expect(await picture()).toBe(before);
});
