import { everyScreen } from "./support/screens.js";
import { expect, test } from "./support/test.js";

/** What is cut off, out of reach or too small to touch. */
function layoutFaults() {
  const faults = [];
  const note = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 110)}`);
  const scrolls = (element) =>
    element &&
    (/auto|scroll/.test(getComputedStyle(element).overflowY) || scrolls(element.parentElement));
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("The page scrolls sideways");

  for (const element of document.querySelectorAll(
    "#app :is(button, input, textarea, canvas:not(.ground), dialog, h1, h2, p)"
  )) {
    const box = (element.closest("label") ?? element).getBoundingClientRect();
    if (!element.checkVisibility() || element.matches(".sr-only")) continue;
    const isOffSide = box.left < -0.5 || box.right > clientWidth + 0.5;
    const isOffEnd = box.top < -0.5 || box.bottom > clientHeight + 0.5;
    if ((isOffSide && !element.closest(".strip")) || (isOffEnd && !scrolls(element.parentElement)))
      note("Off the screen", element);
    if (element.matches("button, dialog") && element.scrollWidth > element.clientWidth + 1) {
      note("Too narrow for what it holds", element);
    }
    if (element.matches("button:enabled, input") && Math.min(box.width, box.height) < 43.9) {
      note(`Only ${box.width} by ${box.height}`, element);
    }
  }
  return faults;
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({
      viewport: { width, height },
      hasTouch: width < 1000,
      contextOptions: { reducedMotion: "reduce" },
    });

    for (const lang of ["en", "zh"]) {
      test(`every screen fits, with targets of 44 px, in ${lang}`, async ({ game, page }) => {
        test.slow();
        await everyScreen(
          game,
          async (screen) => {
            if (process.env.SCREENSHOTS) {
              await page.screenshot({
                path: `${process.env.SCREENSHOTS}/${width}x${height} ${lang} ${screen}.png`,
              });
            }
            expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
          },
          { lang }
        );
      });
    }
  });
}
