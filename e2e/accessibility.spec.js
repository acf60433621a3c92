import axe from "axe-core";
import { everyScreen, finishAnimations, THEMES } from "./support/screens.js";
import { expect, test } from "./support/test.js";

// Transitions would be caught half way.
test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 390, height: 844 } });

/** Runs in a world of its own, where the clock is not stopped. */
async function axeViolations(page) {
  await page.evaluate(finishAnimations);
  const session = await page.context().newCDPSession(page);
  const frameId = (await session.send("Page.getFrameTree")).frameTree.frame.id;
  const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: "axe" });
  async function evaluate(expression) {
    const options = {
      contextId: world.executionContextId,
      awaitPromise: true,
      returnByValue: true,
    };
    return (await session.send("Runtime.evaluate", { expression, ...options })).result.value;
  }
  if (!(await evaluate("'axe' in window"))) await evaluate(`${axe.source};0`);
  const { violations } = await evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`)
  );
}

for (const theme of THEMES) {
  test(`axe-core finds nothing on any screen in the ${theme} theme`, async ({ game, page }) => {
    test.slow();
    const check = async (screen) => {
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      expect.soft(await axeViolations(page), screen).toEqual([]);
    };
    await everyScreen(game, check, { theme });
  });
}

test("Tab reaches every control of every screen, with a visible focus", async ({ game, page }) => {
  test.slow();
  await everyScreen(game, async (screen) => {
    const count = await page.evaluate(() => {
      const controls = document.querySelectorAll("button:enabled, input, textarea, [tabindex='0']");
      window.unseen = new Set(
        [...controls].filter((control) => control.checkVisibility({ visibilityProperty: true }))
      );
      const hasRing = (element) => element && getComputedStyle(element).outlineStyle !== "none";
      window.onkeyup = ({ target }) => {
        if (hasRing(target) || hasRing(target.closest("label"))) window.unseen.delete(target);
      };
      // Tab goes round, since leaving the page would pause the game.
      const [first, last] = [[...window.unseen][0], [...window.unseen].at(-1)];
      window.onkeydown = (event) => {
        if (event.target !== last) return;
        event.preventDefault();
        first.focus();
      };
      first.focus();
      return window.unseen.size;
    });
    for (let tab = 0; tab < count; tab++) await game.press("Tab");
    const unseen = await page.evaluate(() => {
      window.onkeydown = null;
      document.activeElement.blur();
      return [...window.unseen].map((control) => control.outerHTML.slice(0, 100));
    });
    expect.soft(unseen, screen).toEqual([]);
  });
});

test("by keyboard alone: choose options, play, and hear the score and result", async ({
  game,
  page,
}) => {
  async function choose(name) {
    const isFocused = () =>
      game.button(name).evaluate((button) => button === document.activeElement);
    for (let tabs = 0; tabs < 80 && !(await isFocused()); tabs++) await game.press("Tab");
    await game.press("Space");
  }
  await game.open();
  await choose(/^Options/);
  await choose(/10×9/);
  await expect(game.button(/10×9/)).toBeFocused();
  await game.press("Escape");
  await choose("Play");
  expect((await game.state()).width).toBe(10);
  await game.eat(1);
  await expect(page.getByRole("status")).toHaveText("Score 1");
  await game.crash();
  await expect(page.getByRole("status")).toHaveText(/edge.*Score \d/);
  await expect(page.getByRole("dialog")).toBeFocused();
});
