// Any call to the browser may throw. The game goes on, or says that it has stopped and keeps the run.
import { expect, test } from "./support/test.js";

/** Makes a method or a getter throw, for the next `times` calls. */
function breakCall(page, path, times = 1e9) {
  return page.evaluate(
    ([path, times]) => {
      const [type, name] = path.split(".");
      const owner = type === "window" ? window : window[type].prototype;
      const property = Object.getOwnPropertyDescriptor(owner, name);
      const part = property.get ? "get" : "value";
      const original = property[part];
      property[part] = function (...args) {
        if (times-- > 0) throw new Error(`${path} is broken`);
        return original.apply(this, args);
      };
      Object.defineProperty(owner, name, property);
    },
    [path, times]
  );
}

const picture = (page) =>
  page.evaluate(() => [...document.querySelectorAll("#canvas canvas")].map((c) => c.toDataURL()));

test("a canvas that throws is replaced, and shows the whole board", async ({ game, page }) => {
  await game.open("?seed=1");
  const whole = await picture(page);
  await breakCall(page, "CanvasRenderingContext2D.setTransform", 1);
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  expect(await picture(page)).toEqual(whole);
  await game.eat(1);
});

for (const path of [
  "BaseAudioContext.createOscillator",
  "BaseAudioContext.state",
  "AudioContext.resume",
  "Navigator.getGamepads",
  "History.pushState",
  "HTMLElement.focus",
]) {
  test(`the game goes on without ${path}`, async ({ game, page }) => {
    await game.open("?seed=1");
    await breakCall(page, path);
    await game.eat(2);
    await game.crash();
  });
}

for (const path of [
  "CanvasRenderingContext2D.setTransform",
  "CanvasRenderingContext2D.fill",
  "window.requestAnimationFrame",
  "Node.isEqualNode",
  "KeyboardEvent.repeat",
]) {
  test(`without ${path} it says so, and a reload brings back the run`, async ({ game, page }) => {
    await game.open("?twists=wrap&seed=1");
    await game.eat(1);
    await game.step();
    const { step, snakes } = await game.step();
    await breakCall(page, path);
    await game.wait(20);
    await game.press("Space");
    await expect(game.alert("hit an error")).toContainText(`${path} is broken`);
    await Promise.all([page.waitForEvent("load"), game.click(/Reload/)]);
    await game.loaded();
    expect(await game.state()).toMatchObject({ phase: "paused", step, snakes });
  });
}

test("a panic keeps its message, on the page and in the console", async ({ game, page }) => {
  await game.open();
  const logged = page.waitForEvent("console", (message) => message.type() === "error");
  await page.evaluate(() => {
    // No browser does this, so the game may assume that it does not.
    Object.defineProperty(Window, Symbol.hasInstance, { value: () => false });
    dispatchEvent(new Event("resize"));
  });
  const message = /panicked at src.web.browser\.rs:\d+:\d+:\s+the game runs in a window/;
  await expect(game.alert("hit an error")).toContainText(message);
  expect((await logged).text()).toMatch(message);
});
