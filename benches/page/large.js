// How long a large input holds the page.
import { crc32 } from "node:zlib";
import { command, median, metrics, state } from "./rig.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const number = (value) => `${Math.floor(value / 52) || ""}${LETTERS[value % 52]}`;

/** A run that turns on every step, as docs/formats.md writes it. Nobody could play one this long. */
function forgedReplay(steps) {
  const rules = ["--size=100x100", "--twists=wrap,cross", "--seed=1", "--max-steps=1", "--json"];
  const { replay } = JSON.parse(command("pilot", ...rules));
  const numbers = replay.slice("SNKR".length, -6).match(/\d*[a-z]/gi);
  // The envelope has three numbers, and the rules and the seed fourteen.
  const head = numbers.slice(3, 17).join("");
  const body = `${head}a${number(steps)}a${"fe".repeat(steps / 2 - 1)}`;
  const code = `SNKRb${number(body.length)}${number(body.length % 51)}${body}`;
  const sum = crc32(code);
  const letter = (_, place) => LETTERS[Math.floor(sum / 52 ** place) % 52];
  return code + Array.from({ length: 6 }, letter).join("");
}

/** The main thread's milliseconds from choosing a file to the viewer's first frames. */
function timeImport(rig, text) {
  return rig.withPage(async (page, devtools) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await rig.open(page, "");
    for (const name of ["Settings", "Import"]) await page.getByRole("button", { name }).click();
    // Only the opening is timed, so the viewer gets no frames.
    await page.evaluate(() => (window.requestAnimationFrame = () => 1));
    const before = await metrics(devtools);
    const file = { name: "run.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.locator("#viewer").waitFor({ state: "attached" });
    const after = await metrics(devtools);
    if (!text.includes((await state(page)).replay)) throw new Error("another replay opened");
    return 1000 * (after.ScriptDuration - before.ScriptDuration);
  });
}

export async function large(rig) {
  const rows = [];
  for (const steps of [800_000, 7_999_000]) {
    const [text, times] = [`${forgedReplay(steps)}\n`, []];
    for (let nth = 0; nth < 3; nth++) times.push(await timeImport(rig, text));
    const name = `Opening a replay file of ${(text.length / 1e6).toFixed(1)} MB`;
    rows.push([name, `${Math.round(median(times))} ms`]);
  }
  return rows;
}
