// What the game costs while it is played, and while it is not.
import { expectPhase, median, metrics } from "./rig.js";

export const ROUNDS = 5;
const WARM_UP_MS = 2000;
export const WINDOW_MS = 3000;

/** Milliseconds of CPU a second, for the whole browser and for the page's main thread. */
export async function usage(rig, page, devtools) {
  async function read() {
    const { processInfo } = await rig.session.send("SystemInfo.getProcessInfo");
    const processes = new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
    return { processes, main: (await metrics(devtools)).TaskDuration, at: performance.now() };
  }
  await page.waitForTimeout(WARM_UP_MS);
  const before = await read();
  await page.waitForTimeout(WINDOW_MS);
  const after = await read();
  let browser = 0;
  for (const [id, seconds] of after.processes) browser += seconds - (before.processes.get(id) ?? 0);
  const perSecond = 1e6 / (after.at - before.at);
  return { browser: browser * perSecond, main: (after.main - before.main) * perSecond };
}

function baseline(rig) {
  return rig.withPage(async (page, devtools) => {
    await page.goto(new URL("baseline.html", import.meta.url).href);
    return usage(rig, page, devtools);
  });
}

/** A scenario that opens a query, presses some keys, and must then stay in a phase. */
function game(query, keys = [], phase = "playing") {
  return (rig) =>
    rig.withPage(async (page, devtools) => {
      await rig.open(page, query);
      for (const key of keys) await page.keyboard.press(key, { delay: 200 });
      const used = await usage(rig, page, devtools);
      await expectPhase(page, phase);
      return used;
    });
}

/** The median usage of each scenario. They take turns, so that noise falls on all alike. */
async function inTurn(rig, scenarios) {
  const samples = scenarios.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, scenario] of scenarios.entries()) samples[place].push(await scenario(rig));
  }
  return samples.map((windows) => ({
    browser: median(windows.map(({ browser }) => browser)),
    main: median(windows.map(({ main }) => main)),
  }));
}

function against(ours, theirs) {
  return `${(ours / theirs).toFixed(2)} x (${ours.toFixed(0)} against ${theirs.toFixed(0)} ms/s)`;
}

/** A row for each named query, of the whole browser's CPU against the baseline's. */
async function againstBaseline(rig, queries) {
  const scenarios = Object.values(queries).map((query) => game(`${query}&pilot=on&seed=1`));
  const [floor, ...games] = await inTurn(rig, [baseline, ...scenarios]);
  return Object.keys(queries).map((name, place) => [
    name,
    against(games[place].browser, floor.browser),
  ]);
}

export function play(rig) {
  return againstBaseline(rig, {
    "Whole browser in play": "?preset=classic",
    "The same at length 100": "?length=100",
  });
}

export function twists(rig) {
  const large = "?size=100x100&length=500&twists=wrap,cross";
  return againstBaseline(rig, {
    "100x100, the most items": `${large},bonus,walls,portals,keys,poison,mines,statues&foods=25`,
    "100x100, the most drawing": `${large},holes,mirror,dark&foods=25`,
    "Moving food, and the twists that mark the floor":
      "?twists=wrap,cross,drift,arrows,fences,gates,bridges&foods=5",
  });
}

export async function length(rig) {
  const snake = (cells) => game(`?size=100x100&twists=wrap,cross&length=${cells}`, ["ArrowRight"]);
  const [short, long] = await inTurn(rig, [snake(3), snake(4000)]);
  return [["Main thread, length 4,000 against 3", against(long.main, short.main)]];
}

export async function still(rig) {
  const screens = await inTurn(rig, [
    game("?seed=1", [], "ready"),
    game("?seed=1", ["ArrowRight", "Space"], "paused"),
    game("?size=4x4&tick=25&seed=1", ["ArrowRight"], "over"),
  ]);
  const figures = screens.map(({ main }) => main.toFixed(2)).join(" / ");
  return [["Main thread when ready / paused / over", `${figures} ms/s`]];
}
