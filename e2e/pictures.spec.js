// A run's card and clip, read back by decoders that are not ours.
import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { runSnake } from "./support/programs.js";
import { expect, test } from "./support/test.js";

/** The code of the autopilot's run under some options. */
const flown = (...options) => JSON.parse(runSnake(["pilot", "--json", ...options])).replay;
const picture = (game) => game.page.locator("#picture img");

async function make(game, button) {
  await game.click("Share", button);
  for (let waits = 0; waits < 200 && !(await picture(game).isVisible()); waits++) {
    await game.wait(100);
  }
  await expect(picture(game)).toBeVisible();
}

/** What the card's QR code says, after the card has been scaled and saved as a JPEG, if asked. */
async function scan(game, scale = 1, quality = undefined) {
  const copy = async (image, [scale, quality]) => {
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    const blob = await canvas.convertToBlob({
      type: quality ? "image/jpeg" : "image/png",
      quality,
    });
    context.drawImage(await createImageBitmap(blob), 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, bytes: btoa(Array.from(data, (n) => String.fromCharCode(n)).join("")) };
  };
  const { width, height, bytes } = await picture(game).evaluate(copy, [scale, quality]);
  return jsQR(new Uint8ClampedArray(Buffer.from(bytes, "base64")), width, height)?.data;
}

async function save(game) {
  const saving = game.page.waitForEvent("download");
  await game.click("Save");
  const file = await saving;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

for (const [size, theme] of [
  ["4x4", "light"],
  ["6x6", "neon"],
  ["8x6", "dark"],
]) {
  test(`a card of ${size} scans as its replay, also as a JPEG of half the size`, async ({
    game,
  }) => {
    const code = flown("--size", size, "--seed", "1");
    await game.open(`?replay=${code}&theme=${theme}`);
    await make(game, /^Save picture/);
    expect(await scan(game)).toBe(`${game.address}?replay=${code}`);
    expect(await scan(game, 0.5, 0.6)).toBe(`${game.address}?replay=${code}`);
  });
}

test("the card of a long run scans as its rules, seed, score and time", async ({ game }) => {
  await game.open(`?replay=${flown("--size", "12x12", "--tick", "90", "--seed", "7")}`);
  await make(game, /^Save picture/);
  const link = await scan(game, 0.5, 0.6);
  expect(link.replace(game.address, "")).toMatch(
    /^\?size=12x12&tick=90&seed=7&beat=141&time=\d+&helped=on$/
  );
  const { name, bytes } = await save(game);
  expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["snake.png", "PNG"]);

  await game.open(link.replace(game.address, ""));
  expect(await game.state()).toMatchObject({ width: 12, tick: 90, phase: "ready" });
});

test("a clip is a looping GIF of eight seconds, under 1.5 MB", async ({ game, page }) => {
  await game.open(`?replay=${flown("--size", "10x10", "--foods", "5", "--seed", "1")}`);
  await make(game, /^Save clip/);
  const { name, bytes } = await save(game);
  expect(name).toBe("snake.gif");
  expect(bytes.length).toBeLessThan(1_500_000);

  const played = await page.evaluate(async (text) => {
    const data = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
    return { frameCount, repetitionCount, ms: (image.timestamp + image.duration) / 1000 };
  }, bytes.toString("base64"));
  // The last frame stays for half a second more.
  expect(played).toMatchObject({ repetitionCount: Infinity, ms: 8500 });
  // So busy a game drops some of its 200 frames.
  expect(played.frameCount).toBeGreaterThan(150);
});

test("a share sheet that takes files gets the card", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.shared = `${file.name} ${file.type}`);
  });
  await game.open(`?replay=${flown("--size", "4x4")}`);
  await make(game, /^Save picture/);
  await game.wait(1000);
  await game.click("Share");
  expect(await page.evaluate("window.shared")).toBe("snake.png image/png");
});
