// The canvases beside the live board: its ground, the backdrop and the previews.
import { expect, test } from "./support/test.js";

test.use({ viewport: { width: 360, height: 560 } });

test("a preview is drawn only once it is near the window", async ({ game, page }) => {
  await game.open();
  await game.click("Collection");
  await game.wait(100);
  const [first, last] = [page.locator(".preview").first(), page.locator(".preview").last()];
  await expect(first.locator(".live")).toBeVisible();
  await expect(last.locator("canvas")).toHaveCount(0);
  await last.scrollIntoViewIfNeeded();
  await game.wait(100);
  await expect(last.locator(".live")).toBeVisible();
});

test("a run draws nothing on the ground or the backdrop", async ({ game, page }) => {
  await game.open("?seed=1&pilot=on");
  await game.wait(500);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fill } = prototype;
    window.drawnOn = new Set();
    prototype.fill = function (...path) {
      window.drawnOn.add(this.canvas.className);
      fill.apply(this, path);
    };
  });
  await game.wait(3000);
  // A sprite is drawn once, when it is first needed.
  const drawnOn = await page.evaluate("[...window.drawnOn]");
  expect(drawnOn.filter((name) => name !== "sprites")).toEqual(["live"]);
});
