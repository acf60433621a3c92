// Boost is held, so these need a real key, finger or trigger that stays down.
import { PHONE, gamepad, touchScreen } from "./support/devices.js";
import { expect, test } from "./support/test.js";

const ALONE = "?boost=on&size=100x100&length=20&seed=1";

/** The cells that each snake takes in the next whole step. */
async function speeds(game) {
  // A boosting snake may be seen halfway through its step, so this goes by two steps.
  const before = await game.step();
  await game.step();
  const after = await game.step();
  return after.snakes.map(({ body: [[x, y]] }, seat) => {
    const [fromX, fromY] = before.snakes[seat].body[0];
    return Math.ceil((Math.abs(x - fromX) + Math.abs(y - fromY)) / 2);
  });
}

test("a held key boosts, steering goes on, and a lost focus lets go", async ({ game, page }) => {
  await game.open(ALONE);
  await game.press("Enter");
  await page.keyboard.down("Shift");
  await game.press("KeyW");
  expect([await speeds(game), await game.heading()]).toEqual([[2], "up"]);
  await page.keyboard.up("Shift");
  expect(await speeds(game)).toEqual([1]);

  await page.keyboard.down("Shift");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.press("Space");
  expect(await speeds(game)).toEqual([1]);
});

test("a held trigger boosts", async ({ game }) => {
  await game.open(ALONE);
  const pad = await gamepad(game);
  await pad.press("up");
  await pad.hold("trigger");
  expect(await speeds(game)).toEqual([2]);
  await pad.press("right");
  expect(await speeds(game)).toEqual([1]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second finger boosts, and so does the button", async ({ game }) => {
    await game.open(ALONE);
    await game.press("Enter");
    const { x, y } = await game.button("Boost").boundingBox();
    const screen = await touchScreen(game.page);
    const secondFinger = [
      [100, 600],
      [200, 500],
    ];
    for (const fingers of [secondFinger, [[x + 40, y + 40]]]) {
      await screen.down(...fingers);
      expect(await speeds(game)).toEqual([2]);
      await screen.up();
      expect(await speeds(game)).toEqual([1]);
    }
  });
});

test.describe("on a tablet", () => {
  test.use({ ...PHONE, viewport: { width: 1024, height: 768 } });

  test("four people swipe at once, in a corner each", async ({ game, page }) => {
    await game.open("?players=4&size=30x30");
    await expect(page.locator(".hint")).toContainText("Top right");
    const screen = await touchScreen(page);
    await screen.down([200, 600], [200, 200], [600, 300], [800, 600]);
    const dirs = ["up", "down", "down", "up"];
    await screen.drag(dirs);
    expect((await game.step()).snakes.map(({ heading }) => heading)).toEqual(dirs);
  });
});
