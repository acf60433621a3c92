// Remakes site/preview.jpg, the picture that chat apps show for a link, from the real game.
//
//   cargo build && node docs/pictures/preview.js
import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Game } from "../../e2e/support/game.js";
import { chromiumOptions, runSnake } from "../../e2e/support/programs.js";

// Some apps cut the picture to a square, so the name and the board stand in the middle.
const STYLE = `
  #app * { visibility: hidden }
  #app canvas { visibility: visible }
  #app .stage { position: fixed; inset: 172px 0 40px; margin: 0 }
  body::after {
    content: "贪吃蛇 Snake";
    position: fixed; top: 28px; left: 50%; translate: -50%;
    padding: 4px 40px 10px; border-radius: 60px;
    background: var(--card); color: var(--ink); box-shadow: 0 6px 20px #0003;
    font: bold 72px/1.3 system-ui; white-space: nowrap;
  }`;

const scratch = mkdtempSync(join(tmpdir(), "snake-"));
const single = join(scratch, "snake.html");
runSnake(["export", "--single", single]);
const browser = await chromium.launch(chromiumOptions);
try {
  const context = await browser.newContext({ viewport: { width: 1200, height: 630 } });
  await context.clock.install({ time: "2027-03-10T11:00:00Z" });
  await context.clock.pauseAt("2027-03-10T12:00:00Z");
  const game = new Game(await context.newPage(), pathToFileURL(single).href);
  await game.open("?size=10x7&length=14&foods=3&seed=4&pilot=on");
  await game.page.addStyleTag({ content: STYLE });
  await game.page.evaluate('dispatchEvent(new Event("resize"))');
  await game.wait(2050);
  const path = fileURLToPath(new URL("../../site/preview.jpg", import.meta.url));
  await game.page.screenshot({ path, quality: 82, animations: "disabled" });
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
