import { touchScreen } from "./support/devices.js";
import { expect, test } from "./support/test.js";

const LEVEL = "name: Sketch\n\n......\n......\n......\n......\n>.....\n......\n";
const LINE = [
  [1, 1],
  [2, 1],
  [3, 1],
];

test.use({ hasTouch: true });

/** Each draws the three cells of `LINE`. `at` gives a cell's centre on the screen. */
const hands = {
  async mouse({ page }, at) {
    await page.mouse.move(...at(1, 1));
    await page.mouse.down();
    await page.mouse.move(...at(3, 1));
    await page.mouse.up();
    await page.mouse.move(...at(3, 3));
  },
  async touch({ page }, at) {
    const screen = await touchScreen(page);
    await screen.down(at(1, 1));
    await screen.drag(["right"], at(3, 1)[0] - at(1, 1)[0]);
    await screen.up();
  },
  async keyboard(game) {
    await game.press("ArrowDown", "ArrowRight", "Space", "Shift+ArrowRight", "Shift+ArrowRight");
  },
};

async function draw(game, hand) {
  await game.open();
  await game.paste(LEVEL);
  const { x, y, width, height } = await game.page.getByRole("application").boundingBox();
  await hand(game, (across, down) => [
    x + (width * (across + 0.5)) / 6,
    y + (height * (down + 0.5)) / 6,
  ]);
}

async function wallsInPlay(game) {
  await game.click("Try it");
  const { walls } = await game.state();
  await game.click("Back");
  return walls;
}

for (const [name, hand] of Object.entries(hands)) {
  test(`walls drawn by ${name} can be played at once`, async ({ game }) => {
    await draw(game, hand);
    expect(await wallsInPlay(game)).toEqual(LINE);
  });
}

test("a stroke is undone and redone whole, and the draft outlives the page", async ({
  game,
  page,
}) => {
  await draw(game, hands.mouse);
  await game.press("Control+z");
  expect(await wallsInPlay(game)).toEqual([]);
  await game.click("Redo");
  // The page closes with the name still being typed.
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("wasd prmf");
  await game.open();
  await game.click("Levels", /^My levels/, /wasd prmf/);
  expect((await game.state()).walls).toEqual(LINE);
});

test("Space draws after a tool is clicked, and the cursor shows", async ({ game, page }) => {
  await game.open();
  await game.paste(LEVEL);
  await game.click("Food", "Wall");
  await game.press("Space");
  await expect(page.locator(".cursor").first()).toBeVisible();

  // A button that the keyboard has reached is still pressed, until an arrow goes back to the board.
  await game.button(/^Symmetry/).focus();
  await game.press("Space", "ArrowDown", "Space");
  await expect(page.getByRole("application")).toBeFocused();
  expect(await wallsInPlay(game)).toEqual([
    [0, 0],
    [0, 1],
    [5, 1],
  ]);
});

test("two fingers zoom in on a large board without drawing, and one then draws", async ({
  game,
  page,
}) => {
  await game.open();
  await game.paste(`>${".".repeat(59)}\n${`${".".repeat(60)}\n`.repeat(59)}`);
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  const screen = await touchScreen(page);
  await screen.down([across - 20, down], [across + 20, down]);
  await screen.drag(["left", "right"], 100);
  await screen.up();
  await screen.down([across + 5, down + 5]);
  await screen.drag(["right"], 120);
  await screen.up();
  // Unzoomed, that stroke would be ten cells long.
  const walls = await wallsInPlay(game);
  expect(walls.length).toBeLessThanOrEqual(3);
  expect(walls).toContainEqual([30, 30]);
});
