// The game wherever it is put. Every other test, too, runs under a sub-path.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { nginx, startNginx } from "./support/nginx.js";
import { lacks, runSnake, snake } from "./support/programs.js";
import { expect, test } from "./support/test.js";

async function expectPlayable(game) {
  await game.open("?seed=1");
  await game.eat(1);
  expect(await game.state()).toMatchObject({ phase: "playing", best: 1 });
}

test("from snake play", async ({ game }) => {
  const server = spawn(snake, ["play", "--no-open", "--port", "0"]);
  try {
    game.address = `${await once(server.stdout, "data")}`.trim();
    await expectPlayable(game);
  } finally {
    server.kill();
  }
});

test("from nginx with its stock settings, under a sub-path", async ({ game }) => {
  test.skip(lacks(nginx), "nginx is not installed");
  runSnake(["export", test.info().outputPath("www/blog/snake")]);
  const { origin, stop } = await startNginx(test.info().outputPath());
  try {
    // Without its last slash, as people type it.
    game.address = `${origin}/blog/snake`;
    await expectPlayable(game);
  } finally {
    await stop();
  }
});

for (const folder of ["/games/snake", "/snake-1.0"]) {
  test(`from a host that serves ${folder} without adding its slash`, async ({
    game,
    page,
    host,
    exported,
  }) => {
    host.publish(exported.site, `${folder}/`);
    host.files.set(folder, host.files.get(`${folder}/index.html`));
    game.address = host.origin + folder;
    await expectPlayable(game);
    const isStored = () => page.evaluate(async () => !!(await caches.match("index.html")));
    await expect.poll(isStored).toBe(true);
    expect(page.url()).toContain(`${game.address}/`);
  });
}

test("from a host that leaves .html off its addresses", async ({ game, page, host, exported }) => {
  host.files.set("/games/snake/index", host.files.get("/games/snake/index.html"));
  host.files.set("/single", readFileSync(exported.single));
  for (const path of ["/games/snake/index", "/single"]) {
    await page.goto(host.origin + path);
    await game.loaded();
    expect(new URL(page.url()).pathname).toBe(path);
  }
});

test("under the manual's Content Security Policy", async ({ game, page, host }) => {
  const manual = readFileSync("docs/hosting.md", "utf8");
  host.headers["content-security-policy"] = /^Content-Security-Policy: (.*)/m.exec(manual)[1];
  const refusals = [];
  page.on("console", (message) => /Policy/.test(message.text()) && refusals.push(message.text()));
  await expectPlayable(game);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  expect(refusals).toEqual([]);
});

test("from a host that sends the wasm with the wrong type", async ({ game, host }) => {
  host.types[".wasm"] = "text/plain";
  await expectPlayable(game);
});

test("from one file on disk, which shares a bare code", async ({ game, page, exported }) => {
  game.address = pathToFileURL(exported.single).href;
  await expectPlayable(game);
  await game.click("Pause", "Share");
  await expect(page.getByRole("textbox", { name: "Code" })).toHaveValue(/^SNK[A-Za-z0-9]+$/);
});

test.describe("in another site's iframe", () => {
  async function embed({ game, page, host }, attributes) {
    const frame = `<iframe src="${game.address}?twists=wrap" width=400 height=500 ${attributes}>`;
    host.files.set("/blog.html", `<body style="height:300vh"><input autofocus>${frame}</iframe>`);
    await page.goto(`${host.origin.replace("127.0.0.1", "localhost")}/blog.html`);
    const inner = page.frames()[1];
    await expect.poll(() => inner.evaluate(() => "snake" in window)).toBe(true);
    return { inner, state: () => inner.evaluate(() => window.snake.state()) };
  }

  test("it leaves the focus alone, plays on a click and pauses when left", async ({
    game,
    page,
    host,
  }) => {
    const { inner, state } = await embed({ game, page, host }, "");
    await expect(page.getByRole("textbox")).toBeFocused();
    // By the mouse, since a locator's click scrolls the page whenever it has to try again.
    const board = await inner.getByRole("img", { name: /^Board/ }).boundingBox();
    await page.mouse.click(board.x + board.width / 2, board.y + board.height / 2);
    await game.press("ArrowDown");
    await game.wait(300);
    expect(await state()).toMatchObject({ phase: "playing", snakes: [{ heading: "down" }] });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByRole("textbox").click();
    await expect.poll(state).toMatchObject({ phase: "paused" });
  });

  test("a sandbox with no storage still plays", async ({ game, page, host }) => {
    host.headers["access-control-allow-origin"] = "*";
    const { inner, state } = await embed({ game, page, host }, "sandbox=allow-scripts");
    await expect(inner.getByText("cannot save")).toBeVisible();
    await inner.getByRole("button", { name: "Start", exact: true }).click();
    await game.wait(300);
    expect((await state()).step).toBeGreaterThan(0);
  });
});
