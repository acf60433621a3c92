// Thousands of random inputs. The `game` fixture fails the test on any exception or panic.
import { expect, test } from "./support/test.js";

const INPUTS = 1000;
const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight w a s d Space Enter Escape p r m z Shift Tab 7 Control+z".split(
    " "
  );

/** A repeatable source of whole numbers below a bound. */
function dice(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

const STARTS = ["?seed=1", "?level=special-delivery", "?preset=arena&seed=1"];

for (const [index, start] of STARTS.entries()) {
  test(`a monkey that starts at ${start} breaks nothing and can always get home`, async ({
    game,
    page,
  }) => {
    test.slow();
    const seed = index + 1;
    const roll = dice(seed);
    const point = () => [roll(page.viewportSize().width), roll(page.viewportSize().height)];
    // The game's own fresh seeds come from here.
    await page.addInitScript(
      `{ const roll = (${dice})(${seed}); Math.random = () => roll(1e9) / 1e9 }`
    );
    page.on("filechooser", (chooser) => chooser.setFiles("levels/first-bite.txt"));
    await game.open("?seed=1");
    await game.eat(2);
    await game.press("r");
    await game.open(start);

    async function clickSomething() {
      const place = await page.evaluate((nth) => {
        const controls = [...document.querySelectorAll("#app :is(button, input, textarea)")];
        // Deleting is the one way in which a record may rightly be lowered.
        const harmless = controls.filter((control) => !control.matches(".danger, [type=color]"));
        const control = harmless[nth % harmless.length];
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, roll(10_000));
      await page.mouse.click(...place);
    }
    async function drag() {
      await page.mouse.move(...point());
      await page.mouse.down();
      await page.mouse.move(...point(), { steps: 2 });
      await page.mouse.up();
    }
    const inputs = [
      [40, () => game.press(KEYS[roll(KEYS.length)])],
      [28, clickSomething],
      [20, () => game.wait(roll(400))],
      [6, drag],
      [2, () => page.setViewportSize({ width: 320 + roll(900), height: 320 + roll(600) })],
      [3, () => page.evaluate(() => dispatchEvent(new Event("blur")))],
      [1, () => game.reload()],
    ].flatMap(([weight, input]) => Array(weight).fill(input));

    for (let count = 0; count < INPUTS; count++) await inputs[roll(inputs.length)]();

    await expect(page.getByRole("button", { name: /Reload/ })).toBeHidden();
    const back = game.button(/^(Back|返回)$/);
    for (let screens = 0; screens < 50 && (await back.isVisible()); screens++) await back.click();
    await expect(page.getByRole("heading", { name: /^(Snake|贪吃蛇)$/ })).toBeVisible();
    await game.open("?seed=1");
    expect((await game.state()).best).toBeGreaterThanOrEqual(2);
  });
}
