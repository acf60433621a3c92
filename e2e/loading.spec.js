// What shows while the game loads, and when it cannot.
import { expect, test } from "./support/test.js";

/** Holds the wasm back, and returns the function that lets it go. */
function delayWasm(host) {
  const bytes = host.files.get(host.wasmPath);
  let release;
  host.files.set(host.wasmPath, new Promise((resolve) => (release = () => resolve(bytes))));
  return release;
}

test("the start page shows before the game arrives, and an early tap counts", async ({
  game,
  page,
  host,
}) => {
  const release = delayWasm(host);
  await page.goto(game.address, { waitUntil: "domcontentloaded" });
  await game.click("Play");
  expect(await page.evaluate(() => "snake" in window)).toBe(false);
  release();
  await game.loaded();
  expect(await game.phase()).toBe("ready");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW", serviceWorkers: "block" });

  test("the first paint has the language and theme that the game will", async ({
    game,
    page,
    host,
  }) => {
    async function expectFirstPaint(query, play, theme) {
      const release = delayWasm(host);
      await page.goto(game.address + query, { waitUntil: "domcontentloaded" });
      for (const arrive of [release, () => {}]) {
        await expect(game.button(play)).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe(theme);
        arrive();
        await game.loaded();
      }
    }
    // Routing turns the browser's cache off, so each load waits for the host.
    await page.route("**/nothing", () => {});
    await expectFirstPaint("?theme=Handset", "开始游戏", "handset");
    await game.click("English", "Settings", "Dark");
    await expectFirstPaint("", "Play", "dark");
    await expectFirstPaint("?from=chat&lang=zh", "开始游戏", "dark");
  });
});

test.describe("a message in both languages, never a blank page", () => {
  async function expectFailure({ page }, english, chinese) {
    await expect(page.getByText(english)).toBeVisible();
    await expect(page.getByText(chinese)).toBeVisible();
    await expect(page.getByRole("button")).toHaveText(/Reload/);
  }

  for (const feature of ["WebAssembly", "HTMLDialogElement", "fetch"]) {
    test(`in a browser without ${feature}`, async ({ game, page }) => {
      await page.addInitScript((name) => (window[name] = undefined), feature);
      await page.goto(game.address);
      await expectFailure(game, "too old", "版本太旧");
    });
  }

  const damages = {
    missing: () => undefined,
    "cut short": (bytes) => bytes.subarray(0, bytes.length / 2),
    "a page of HTML": () => "<h1>Sign in to this network</h1>",
  };
  for (const [name, damage] of Object.entries(damages)) {
    test(`when the download is ${name}, and Reload mends it`, async ({ game, page, host }) => {
      const bytes = host.files.get(host.wasmPath);
      host.files.set(host.wasmPath, damage(bytes));
      await page.goto(game.address);
      await expectFailure(game, "could not be loaded", "加载失败");
      host.files.set(host.wasmPath, bytes);
      await Promise.all([page.waitForEvent("load"), game.click(/Reload/)]);
      await game.loaded();
    });
  }

  test("when the game traps, as a panic does", async ({ page, host, exported }) => {
    await page.goto(host.publish(exported.site) + "?twists=wrap");
    await page.waitForFunction(() => window.snake);
    await page.evaluate(async () => {
      // (module (func (export "f") unreachable))
      const module = "AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs=";
      const bytes = Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0));
      setTimeout((await WebAssembly.instantiate(bytes)).instance.exports.f);
    });
    await expectFailure({ page }, "hit an error", "出错了");
    await expect(page.getByText("RuntimeError: unreachable")).toBeVisible();
  });

  test("without JavaScript", async ({ browser, host, exported }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(host.publish(exported.site));
    await expect(page.locator("noscript p")).toHaveCount(2);
    await expect(page.locator("noscript p").first()).toBeVisible();
    await page.close();
  });
});
