// Remakes the README's pictures from the real game. It needs ImageMagick.
//
//   cargo build && node docs/pictures/record.js
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ARROWS, Game } from "../../e2e/support/game.js";
import { chromiumOptions, runSnake } from "../../e2e/support/programs.js";

const FRAMES = 75;
const FRAME_MS = 40;
/** Long enough for the arena's snakes to have grown. */
const ARENA_MS = 25_000;
const BOARDS = [
  "?preset=tall&size=11x16&length=12&seed=3",
  "?preset=arena&seed=2",
  "?size=11x16&length=9&seed=5&theme=dark&twists=wrap,portals,walls,keys",
];
const PUZZLE = "special-delivery";

const SIDE_BY_SIDE = ["-background", "white", "-gravity", "center", "+smush", "12", "+repage"];

const scratch = mkdtempSync(join(tmpdir(), "snake-"));
const single = join(scratch, "snake.html");
const output = (name) => fileURLToPath(new URL(name, import.meta.url));
const convert = (...args) => execFileSync("convert", args.flat(2));

async function open(browser, query, options) {
  const context = await browser.newContext(options);
  await context.clock.install({ time: "2027-03-10T11:00:00Z" });
  await context.clock.pauseAt("2027-03-10T12:00:00Z");
  return new Game(await context.newPage(), pathToFileURL(single).href).open(query);
}

async function shoot(page, name, scale = "device") {
  const path = join(scratch, `${name}.png`);
  await page.screenshot({ path, scale, animations: "disabled" });
  return path;
}

async function movingPicture(browser) {
  const films = [];
  for (const query of BOARDS) {
    const game = await open(browser, `${query}&pilot=on&embed=on`, {
      viewport: { width: 290, height: 420 },
      deviceScaleFactor: 2,
    });
    await game.wait(query.includes("arena") ? ARENA_MS : 1500);
    const film = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      await game.wait(FRAME_MS);
      film.push(await shoot(game.page, `board-${films.length}-${frame}`, "css"));
    }
    films.push(film);
  }
  const frames = films[0].map((_, frame) => [
    "(",
    ...films.map((film) => film[frame]),
    SIDE_BY_SIDE,
    ")",
  ]);
  convert("-delay", FRAME_MS / 10, ...frames, "+dither", "-layers", "optimize", output("play.gif"));
}

async function screens(browser, locale) {
  const phone = { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, hasTouch: true };
  const game = await open(browser, "", { ...phone, locale });
  await game.wait(20_000);
  const start = await shoot(game.page, "start");
  await game.click(/^(Collection|图鉴)$/);
  await game.wait(1000);
  const collection = await shoot(game.page, "collection");
  await game.click(/^(Back|返回)$/, /^(Levels|闯关) /);
  await game.wait(1000);
  const journey = await shoot(game.page, "journey");
  await game.open(`?level=${PUZZLE}`);
  await game.press(ARROWS[await game.heading()]);
  await game.wait(1500);
  const puzzle = await shoot(game.page, "puzzle");
  await game.open("?preset=arena&seed=2&pilot=on");
  await game.wait(ARENA_MS);
  await game.press(ARROWS[await game.heading()]);
  await game.wait(FRAME_MS);
  const arena = await shoot(game.page, "arena");
  const all = [start, arena, journey, puzzle, collection];
  convert(all, SIDE_BY_SIDE, output(`screens-${locale}.webp`));
}

runSnake(["export", "--single", single]);
const browser = await chromium.launch(chromiumOptions);
try {
  await movingPicture(browser);
  for (const locale of ["en", "zh"]) await screens(browser, locale);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
