// What the game asks of the browser and the system, and what it offers only where it works.
import { PHONE } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test("the screen stays on while something is being played or watched", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await game.open("?seed=1");
  await expectLocks(0);
  await game.press("Enter");
  await expectLocks(1);
  await game.crash();
  await expectLocks(0);
  await game.click("Watch");
  await expectLocks(1);
  await hide(true);
  await expectLocks(0);
  await hide(false);
  await expectLocks(1);
  await game.click("Back", "Play again", "Start", "Pause");
  await expectLocks(0);
  await game.click("Autopilot");
  await expectLocks(1);
});

test("persistent storage is asked for once", async ({ game, page }) => {
  let requests = 0;
  await page.exposeFunction("countRequest", () => void requests++);
  await page.addInitScript(() => (navigator.storage.persist = () => window.countRequest()));
  for (const foods of [1, 3]) {
    await game.open("?seed=1");
    await game.eat(foods);
    await game.crash();
  }
  expect(requests).toBe(1);
});

const IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15";
for (const [name, options, offered] of [
  ["a desktop", {}, ["Full screen"]],
  ["a phone", PHONE, ["Vibration", "Full screen"]],
  ["an iPad", { ...PHONE, userAgent: IPAD }, []],
]) {
  test.describe(name, () => {
    test.use(options);
    test("is offered only what works there", async ({ game, page }) => {
      if (name === "an iPad") {
        await page.addInitScript(() => {
          delete Navigator.prototype.vibrate;
          Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
        });
      }
      await game.open();
      await game.click("Settings");
      const buttons = page.getByRole("button", { name: /^(Vibration|Full screen)$/ });
      await expect(buttons).toHaveText(offered);
    });
  });
}

test("a page that is left open over midnight shows the new day", async ({ game, page }) => {
  await game.open("?daily=today");
  await expect(page.locator("#app")).toContainText("2027-03-10");
  await page.clock.fastForward("24:00:00");
  await expect(page.locator("#app")).toContainText("2027-03-11");
});
