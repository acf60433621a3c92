// Remakes the README's pictures from the real game. It needs ImageMagick.
//
//   cargo build && node docs/pictures/record.js
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Game } from "../../e2e/support/game.js";
import { chromiumOptions, runSnake } from "../../e2e/support/programs.js";

const FRAMES = 100;
const FRAME_MS = 40;
const BOARDS = [
  "?length=12&seed=3",
  "?length=9&seed=5&theme=dark&twists=wrap,portals,walls,keys",
  "?length=6&seed=2&players=4&foods=3",
];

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

async function shoot(subject, name) {
  const path = join(scratch, `${name}.png`);
  await subject.screenshot({ path, animations: "disabled" });
  return path;
}

async function movingPicture(browser) {
  const films = [];
  for (const query of BOARDS) {
    const game = await open(browser, `${query}&pilot=on`, {
      viewport: { width: 330, height: 600 },
    });
    await game.wait(1500);
    const film = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      await game.wait(FRAME_MS);
      film.push(await shoot(game.page.locator("#canvas .live"), `board-${films.length}-${frame}`));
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
  const game = await open(browser, "?preset=tall&length=12&seed=3", { ...phone, locale });
  await game.eat(3);
  await game.crash();
  await game.wait(1000);
  const over = await shoot(game.page, "over");
  await game.open();
  await game.wait(20_000);
  const start = await shoot(game.page, "start");
  await game.click(/^(Collection|图鉴)$/);
  await game.wait(1000);
  const collection = await shoot(game.page, "collection");
  await game.click(/^(Back|返回)$/, /^(Daily|每日挑战) /);
  await game.wait(3000);
  const daily = await shoot(game.page, "daily");
  convert(start, over, collection, daily, SIDE_BY_SIDE, output(`screens-${locale}.webp`));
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
