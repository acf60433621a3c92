// Links, the clipboard and files.
import { readFileSync } from "node:fs";
import { nativeEnd, runSnake } from "./support/programs.js";
import { expect, test } from "./support/test.js";

/** Plays a short run to its end, and returns its last state. */
async function finishRun(game) {
  await game.open("?seed=1");
  await game.eat(2);
  await game.crash();
  return game.state();
}

async function download(game) {
  const saving = game.page.waitForEvent("download");
  await game.click("Save file");
  return (await saving).path();
}

test("a shared link plays the same run, in a browser and natively", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const end = await finishRun(game);
  await game.click("Share", "Copy link");
  await expect(game.alert("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  expect(end).toMatchObject(nativeEnd(link));

  await game.open(`${link.replace(game.address, "")}&from=timeline`);
  expect(await game.phase()).toBe("playing");
  await game.crash();
  expect(await game.state()).toEqual(end);
});

const refusals = {
  refused: () => (navigator.clipboard.writeText = () => Promise.reject(new Error())),
  missing: () => delete Navigator.prototype.clipboard,
};
for (const [name, refuse] of Object.entries(refusals)) {
  test(`Copy works where the clipboard is ${name}, as in web views`, async ({ game, page }) => {
    await page.addInitScript(refuse);
    const { replay } = await finishRun(game);
    await game.click("Share", "Copy message");
    await expect(game.alert("Copied")).toBeVisible();
    await expect(game.button("Copy message")).toBeFocused();
    await page.setContent("<textarea></textarea>");
    await page.getByRole("textbox").press("ControlOrMeta+v");
    expect(await page.getByRole("textbox").inputValue()).toContain(replay);
  });
}

test("where nothing can be copied or saved, it says what to do", async ({ game, page }) => {
  await page.addInitScript(refusals.refused);
  await page.addInitScript(() => {
    document.execCommand = () => false;
    HTMLAnchorElement.prototype.click = () => {};
  });
  const { replay } = await finishRun(game);
  await game.click("Share", "Save file");
  await expect(game.alert("If it is not there, copy the text")).toBeVisible();
  await game.click("Copy message");
  await expect(game.alert("copy it yourself")).toBeVisible();
  await page.getByText("Can you beat it?").click();
  expect(await page.evaluate(() => String(getSelection()))).toContain(replay);
});

test("the system's share sheet gets the link, and may be dismissed", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("Dismissed", "AbortError");
    };
  });
  const { replay } = await finishRun(game);
  await game.click("Share", "Send to a friend");
  expect(JSON.stringify(await page.evaluate(() => window.shared))).toContain(replay);
});

test("a pasted message opens its replay, and a cut one says so", async ({ game }) => {
  const { replay } = JSON.parse(runSnake(["pilot", "--size", "6x6", "--json"]));
  await game.open();
  await game.paste(`看我的 ${replay.slice(0, -9)}`);
  await expect(game.alert("cut short")).toBeVisible();
  await game.paste(`看我的：https://example.com/#replay=${replay}。厉害吧`);
  expect(await game.state()).toMatchObject({ phase: "playing", width: 6 });
});

test("a new fragment opens its replay in the tab that is open", async ({ game, page }) => {
  const { replay } = JSON.parse(runSnake(["pilot", "--size", "6x6", "--json"]));
  await game.open();
  await page.goto(`${game.address}#replay=${replay}`);
  await expect.poll(() => game.state()).toMatchObject({ phase: "playing", width: 6 });
});

test("the viewer's slider and buttons find a step, and the run can be raced", async ({
  game,
  page,
}) => {
  const end = await finishRun(game);
  await game.click("Watch", "Pause");
  await page.getByRole("slider").fill("5");
  await game.wait(50);
  await game.click("Step forward", "Step forward", "Step back");
  await game.wait(50);
  expect(await game.state()).toMatchObject({ phase: "paused", step: 6 });
  await game.click("Race this run");
  await game.eat(2);
  expect((await game.state()).food).toEqual(end.food);
});

test("a backup file brings everything back to an empty browser", async ({ game, page }) => {
  const { best } = await finishRun(game);
  await game.click("Back", "Records", "Back up");
  const file = await download(game);
  await expect(page.getByRole("textbox")).toHaveValue(readFileSync(file, "utf8"));

  await page.evaluate(() => localStorage.clear());
  await game.open();
  await game.openImport();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(game.alert("restored")).toBeVisible();
  await game.open("?seed=9");
  expect((await game.state()).best).toBe(best);
});

test("a level's link from the command opens it, and its name stays text", async ({
  game,
  page,
}) => {
  const name = `<img src=x onerror="throw 1"> 'a' &amp;`;
  const printed = runSnake(["level", "-"], `name: ${name}\n\n#...\n.>..\n....\n....\n`);
  await game.open(/\?level=\w+/.exec(printed)[0]);
  expect(await game.state()).toMatchObject({ phase: "ready", walls: [[0, 0]] });
  await expect(page.getByRole("heading", { name, level: 2 })).toBeVisible();
});

test("a level file in UTF-16, as Notepad saves it, opens", async ({ game, page }) => {
  await game.open();
  await game.openImport();
  const level = "name: 迷宫\r\n\r\n........\r\n..>.....\r\n........\r\n....#...\r\n........\r\n";
  const buffer = Buffer.from(`\ufeff${level}`, "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.getByLabel("Name")).toHaveValue("迷宫");
});

test("a replay holds still while its slider is held", async ({ game, page }) => {
  await finishRun(game);
  await game.click("Watch");
  await page.getByRole("slider").hover();
  await page.mouse.down();
  await game.wait(50);
  const { step } = await game.state();
  await game.wait(600);
  expect((await game.state()).step).toBe(step);
  await page.mouse.up();
  await game.wait(400);
  expect((await game.state()).step).toBeGreaterThan(step);
});

test("the sheet's iframe fills its frame with the board, and leads to the game", async ({
  game,
  page,
  host,
}) => {
  const { replay } = await finishRun(game);
  await game.click("Share", "Embed in a web page");
  host.files.set("/blog.html", await page.getByRole("textbox", { name: /^Embed/ }).inputValue());
  await page.goto(`${host.origin}/blog.html`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#canvas .live")).toBeVisible();
  expect((await frame.locator("#canvas .live").boundingBox()).height).toBeGreaterThan(290);
  const link = frame.getByRole("link", { name: "Open the full game" });
  await expect(link).toHaveAttribute("href", new RegExp(`/\\?replay=${replay}(&marks=\\w+)?$`));
});
