import { expect, test } from "./support/test.js";

/** A key as another layout or an input method reports it. */
async function rawKey(page, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, ...key });
  }
}

const upKeys = {
  "W on an AZERTY keyboard": { code: "KeyW", key: "z" },
  "W under a Chinese input method": { code: "KeyW", key: "Process", windowsVirtualKeyCode: 229 },
  "an arrow in a web view that gives no code": { key: "ArrowUp" },
};
for (const [name, key] of Object.entries(upKeys)) {
  test(`${name} turns up`, async ({ game, page }) => {
    await game.open("?seed=1");
    await rawKey(page, key);
    expect((await game.step()).snakes[0].heading).toBe("up");
  });
}

test("a held key does not get in the way of a tap", async ({ game, page }) => {
  await game.open("?seed=1");
  await page.keyboard.down("ArrowRight");
  await game.press("ArrowUp");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  await game.step();
  expect((await game.step()).snakes[0].body[0]).toEqual([4, 5]);
});

test("the game's keys do not scroll, and the browser's are left to it", async ({ game, page }) => {
  await page.setViewportSize({ width: 800, height: 240 });
  await game.open("?seed=1");
  await page.evaluate(() => {
    window.claimed = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented && window.claimed.push(event.code)
    );
  });
  await game.press("ArrowDown", "Space", "Tab", "Control+r", "Alt+ArrowUp", "Meta+f");
  expect(await page.evaluate(() => window.claimed)).toEqual(["ArrowDown", "Space"]);
});

test("Space after a click on Pause resumes once", async ({ game }) => {
  await game.open("?seed=1");
  await game.press("ArrowRight");
  await game.click("Pause");
  await game.press("ArrowUp", "Space");
  await game.wait(1100);
  expect(await game.state()).toMatchObject({ phase: "playing", snakes: [{ heading: "right" }] });
});

test("Space after a click on Restart does not restart again", async ({ game }) => {
  await game.open("?seed=1");
  await game.click("Restart");
  await game.press("ArrowRight");
  await game.step();
  await game.press("Space");
  expect(await game.state()).toMatchObject({ phase: "paused", step: 1 });
});

test("a key still down at the crash leaves the result on show", async ({ game, page }) => {
  await game.open("?seed=1");
  await page.keyboard.down("Enter");
  await game.crash();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await game.press("ArrowRight", "Space");
  await expect(page.getByRole("dialog")).toContainText("edge");
  await game.press("Enter");
  expect(await game.phase()).toBe("ready");
});

test("a rebound key steers, after a reload too", async ({ game, page }) => {
  await game.open();
  await game.click("Settings", "Keys");
  await page.getByRole("group", { name: "Player 1" }).getByRole("button", { name: /^Up/ }).click();
  await game.press("t");
  await game.open("?seed=1");
  await game.press("t");
  expect((await game.step()).snakes[0].heading).toBe("up");
});

test("F fills the screen", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.press("f");
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
});

test("two people on one keyboard each steer their own snake", async ({ game, page }) => {
  await game.open();
  await game.click("Versus");
  await page
    .getByRole("group", { name: "Player 2" })
    .getByRole("button", { name: "Person" })
    .click();
  await game.click("Play");
  await game.press("ArrowUp", "s");
  expect((await game.step()).snakes.map(({ heading }) => heading)).toEqual(["up", "down"]);
  await game.crash();
  await expect(game.button("Next round")).toBeVisible();
});

test("Tab goes from one typed field to the next", async ({ game, page }) => {
  await game.open();
  await game.openOptions();
  await page.getByRole("textbox", { name: "Width" }).fill("20");
  await game.press("Tab", "1", "2", "Tab");
  await game.click("Play");
  expect(await game.state()).toMatchObject({ width: 20, height: 12 });
});

test("Esc in a field keeps what was typed, and an input method's Esc is its own", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("Levels", /^My levels/, "New level");
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("Maze");
  await rawKey(page, { code: "Escape", key: "Process", windowsVirtualKeyCode: 229 });
  await expect(game.button("Try it")).toBeVisible();
  await game.press("Escape");
  await expect(game.button(/Maze/)).toBeVisible();
});

test("Space resumes after a hint that was asked for by keyboard", async ({ game }) => {
  await game.open("?seed=1");
  await game.eat(1);
  await game.press("p");
  await game.button("Hint").focus();
  await game.press("Enter", "Space");
  await game.wait(1000);
  expect(await game.phase()).toBe("playing");
});

test("Space pauses while Mute has the focus", async ({ game }) => {
  await game.open("?seed=1");
  await game.press("ArrowUp");
  await game.button("Mute").focus();
  await game.press("Space");
  expect(await game.phase()).toBe("paused");
  await expect(game.button("Mute")).toBeVisible();
});

test("a field never shows a value that is not in force, unless it is marked", async ({
  game,
  page,
}) => {
  await game.open();
  await game.openOptions();
  const width = page.getByLabel("Width");
  for (const typed of ["120", "120", "017"]) {
    await width.fill(typed);
    await game.press("Tab");
    await page.keyboard.type("30");
    await game.press("Tab");
    const isMarked = (await width.getAttribute("aria-invalid")) === "true";
    await expect(width).toHaveValue(isMarked ? "120" : "17");
  }
});
