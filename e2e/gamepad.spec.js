import { gamepad } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test("a gamepad alone starts, steers, pauses and leaves a run", async ({ game }) => {
  await game.open();
  const pad = await gamepad(game);
  await pad.press("a");
  expect(await game.phase()).toBe("ready");
  await pad.press("up");
  expect((await game.step()).snakes[0].heading).toBe("up");
  await pad.press("start");
  expect(await game.phase()).toBe("paused");
  await pad.press("a");
  await game.crash();
  await game.wait(600);
  await pad.press("b", "b");
  expect(await game.phase()).toBe("menu");
});

test("a gamepad moves through the menus", async ({ game, page }) => {
  await game.open();
  const pad = await gamepad(game);
  await game.button("Play").focus();
  await pad.press("down", "a");
  await expect(page.getByRole("heading", { name: "Options" })).toBeVisible();
  await page.getByRole("button", { name: /^Classic/ }).focus();
  await pad.press("right", "a");
  await expect(page.getByRole("button", { name: /^Tall/ })).toHaveAttribute("aria-pressed", "true");
});

test("a frame that forbids gamepads does not stop the game", async ({ game, page }) => {
  await game.open("?seed=1");
  await gamepad(game);
  await page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("Not allowed here", "SecurityError");
    };
  });
  await game.eat(1);
  expect(await game.phase()).toBe("playing");
});

test("a pad that is first pressed in a run steers, by its hat too", async ({ game }) => {
  await game.open("?size=40x40&seed=1");
  await game.press("ArrowRight");
  await game.step();
  const pad = await gamepad(game, { mapping: "" });
  await pad.setAxes([0, 0, 0, 0, 0, 0, 0, 0, 0, -1]);
  expect((await game.step()).snakes[0].heading).toBe("up");
  await pad.unplug();
  expect(await game.phase()).toBe("paused");
  await expect(game.alert("disconnected")).toBeVisible();
});

test("a gamepad works a replay's slider", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.crash();
  await game.click("Watch", "Pause");
  const pad = await gamepad(game);
  await game.button("Step forward").focus();
  await pad.press("up");
  await expect(page.getByRole("slider")).toBeFocused();
  await pad.press("right", "right", "right", "left");
  expect((await game.state()).step).toBe(2);
});

test("a gamepad changes a number, and goes on to the next field", async ({ game, page }) => {
  await game.open();
  await game.openOptions();
  const pad = await gamepad(game);
  await page.getByLabel("Width").focus();
  await pad.press("right", "right", "down", "left");
  await game.click("Play");
  expect(await game.state()).toMatchObject({ width: 19, height: 14 });
});
