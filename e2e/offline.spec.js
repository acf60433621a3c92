// The service worker: installing, offline play and new versions.
import { expect, test } from "./support/test.js";

const version = ({ page }) => page.locator("meta[name=generator]").getAttribute("content");

async function install(game, query) {
  await game.open(query);
  await expect
    .poll(() => game.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
}

/** Coming back to the tab looks for a new version. */
const comeBack = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("the browser finds it installable, with icons that load", async ({ game, page }) => {
  await install(game);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => {
      const image = await createImageBitmap(await (await fetch(src)).blob());
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("after one visit it opens offline, at any of its addresses", async ({ game, page, host }) => {
  await install(game);
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await game.open("index.html?seed=1");
  await game.eat(1);
  await game.open("?size=9x9");
  expect((await game.state()).width).toBe(9);
});

test("a new version arrives on the next visit, and saves are kept", async ({ game, host }) => {
  await install(game, "?seed=1");
  await game.eat(1);
  await game.crash();
  const old = await version(game);
  host.publishNewVersion();

  await game.page.goto(game.address);
  await expect.poll(() => version(game)).not.toBe(old);
  await game.open("?seed=2");
  expect((await game.state()).best).toBeGreaterThan(0);
  await expect.poll(() => game.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a version published over an open run waits until it is over", async ({
  game,
  page,
  host,
}) => {
  await install(game, "?seed=1");
  await game.press("ArrowUp");
  const old = await version(game);
  host.publishNewVersion();
  const announced = page.evaluate(
    () => new Promise((done) => addEventListener("snake-update-ready", () => done()))
  );
  await comeBack(game);
  await announced;

  await game.eat(2);
  await game.crash();
  const { best } = await game.state();
  expect(await version(game)).toBe(old);
  await Promise.all([page.waitForEvent("load"), game.click("Play again")]);
  await game.loaded();
  expect(await version(game)).not.toBe(old);
  expect(await game.state()).toMatchObject({ phase: "ready", best });
});

test("one tab's update leaves another tab's run alone", async ({ game, host }) => {
  await install(game, "?seed=1");
  const other = await game.newTab();
  await game.press("ArrowUp");
  const old = await version(game);
  host.publishNewVersion();
  await comeBack(other);
  await expect.poll(() => version(other)).not.toBe(old);

  await game.eat(1);
  expect(await version(game)).toBe(old);
  await game.click("Back");
  await expect.poll(() => version(game)).not.toBe(old);
});

test("half a new version does not replace a whole old one", async ({ game, page, host }) => {
  await install(game);
  const old = await version(game);
  host.publishNewVersion();
  const bytes = host.files.get(host.wasmPath);
  host.files.set(host.wasmPath, "<h1>Page not found</h1>");
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((done) => (installing.onstatechange = done));
    return installing?.state ?? "redundant";
  });
  expect(fate).toBe("redundant");
  await game.reload();
  expect(await version(game)).toBe(old);

  host.files.set(host.wasmPath, bytes);
  await expect(async () => {
    await comeBack(game);
    expect(await version(game)).not.toBe(old);
  }).toPass({ timeout: 60_000 });
});

const isCached = ({ page }) => page.evaluate(async () => !!(await caches.match("index.html")));

for (const [when, returns] of [
  ["on the next visit", (game) => game.reload()],
  ["when the tab comes back", comeBack],
]) {
  test(`a cache that another app deleted is filled again ${when}`, async ({ game, page, host }) => {
    await install(game);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await returns(game);
    await expect.poll(() => isCached(game)).toBe(true);
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.open("?seed=1");
    await game.eat(1);
  });
}

test.describe("the game gives way", () => {
  const OTHER = "<h1>Another site</h1>";
  const everywhere = (host, body) => host.files.forEach((_, path) => host.files.set(path, body));
  const successors = {
    "when it is taken down": [(host) => host.files.clear(), "Not found"],
    "to a server that answers every address with its page": [(host) => everywhere(host, OTHER)],
    "to a page that was copied over it": [
      (host) => host.files.set("/games/snake/index.html", OTHER),
    ],
    "to an app with a service worker of its own": [
      (host) => host.files.set("/games/snake/index.html", OTHER).set("/games/snake/sw.js", "0"),
    ],
    "to a redirect to another domain": [
      (host) => {
        const location = `${host.origin.replace("127.0.0.1", "localhost")}/moved.html`;
        const redirect = (response) => response.writeHead(302, { location }).end();
        host.files.set("/games/snake/index.html", redirect).set("/games/snake/sw.js", redirect);
        host.files.set("/moved.html", OTHER);
      },
    ],
  };
  for (const [name, [replace, words = "Another site"]] of Object.entries(successors)) {
    test(name, async ({ game, page, host }) => {
      await install(game);
      replace(host);
      await page.goto(game.address);
      await expect(page.getByText(words)).toBeVisible();
      expect(await page.evaluate(() => caches.keys())).toEqual([]);
    });
  }

  test("but not in the middle of a run", async ({ game, page, host }) => {
    await install(game, "?seed=1");
    await game.press("ArrowUp");
    host.files.clear();
    await comeBack(game);
    await expect.poll(() => isCached(game)).toBe(false);
    await game.eat(1);
    await game.click("Back");
    await expect(page.getByText("Not found")).toBeVisible();
  });

  test("but not to a host that is in trouble", async ({ game, host }) => {
    await install(game);
    const asked = new Set();
    everywhere(host, (response) => {
      asked.add(response.req.url);
      response.writeHead(503).end();
    });
    await game.reload();
    await expect.poll(() => [...asked].join()).toContain("index.html");
    await game.open("?seed=1");
    await game.eat(1);
    expect(await isCached(game)).toBe(true);
  });
});
