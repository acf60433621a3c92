// Whether a long run, or many short ones, leave anything behind.
import { expectPhase, hurry, metrics, state } from "./rig.js";

const STEPS = 100_000;
const RESTARTS = 1000;
const ARENA = "?preset=arena&match=endless&rivals=easy&pilot=on";
const ARENA_SEEDS = 40;
const ARENA_MINUTES = 30;
const ARENA_STEPS = (ARENA_MINUTES * 60_000) / 150;
/** The longest frame that the game makes up in full. It keeps the measure short. */
const FAKE_FRAME_MS = 250;

function watchWasm(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const result = await instantiate(...args);
      window.wasmMemory = (result.instance ?? result).exports.memory;
      return result;
    };
  });
}

async function footprint(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(devtools);
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  return { wasm, heap: JSHeapUsedSize, nodes: Nodes, listeners: JSEventListeners };
}

/** What changed while `work` was done, after a tenth as much to warm up. */
function growth(rig, query, work, prepare) {
  return rig.withPage(async (page, devtools) => {
    await watchWasm(page);
    await prepare?.(page);
    await rig.open(page, query);
    await work(page, 0.1);
    const before = await footprint(page, devtools);
    await work(page, 1);
    const after = await footprint(page, devtools);
    const change = (name, unit = 1) => {
      const amount = Math.round((after[name] - before[name]) / unit);
      return `${name} ${amount < 0 ? "" : "+"}${amount}`;
    };
    const bytes = [change("wasm", 1000), change("heap", 1000)].map((text) => `${text} kB`);
    return [...bytes, change("nodes"), change("listeners")].join(", ");
  });
}

async function takeSteps(page, share) {
  const { step } = await state(page);
  if (share < 1) await hurry(page, 7);
  const hasReached = (goal) => window.snake.state().step >= goal;
  await page.waitForFunction(hasReached, step + share * STEPS, { polling: 250, timeout: 300_000 });
  await expectPhase(page, "playing");
}

async function restart(page, share) {
  for (let done = 0; done < share * RESTARTS; done++) {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => window.snake.state().step > 0);
    await page.keyboard.press("r");
  }
  await expectPhase(page, "ready");
}

export async function memory(rig) {
  return [
    [
      `Memory over ${STEPS.toLocaleString("en")} steps`,
      await growth(rig, "?size=60x60&tick=25&pilot=on&seed=1", takeSteps),
    ],
    [
      `Memory over ${RESTARTS.toLocaleString("en")} restarts`,
      await growth(rig, "?tick=25", restart),
    ],
  ];
}

/** In the page: takes over the clock, and gives `runFrames` to move it on. */
function fakeClock(frameMs) {
  const request = window.requestAnimationFrame;
  let [now, waiting] = [performance.now(), []];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count) => {
    for (let frame = 1; frame <= count; frame++) {
      now += frameMs;
      for (const callback of waiting.splice(0)) callback(now);
      // The browser needs a frame of its own now and then, to draw and to collect.
      if (frame % 20 === 0) await new Promise(request);
    }
  };
}

class EndedEarly extends Error {}

async function playOn(page, share) {
  let { step } = await state(page);
  for (const goal = step + share * ARENA_STEPS; step < goal;) {
    await page.evaluate((frames) => window.runFrames(frames), 60);
    const before = step;
    ({ step } = await state(page));
    if (step <= before) throw new EndedEarly();
  }
}

/** The measure is of one unbroken run, so seeds are tried until the autopilot lasts. */
export async function endless(rig) {
  async function prepare(page) {
    await page.setViewportSize({ width: 400, height: 300 });
    await page.addInitScript(fakeClock, FAKE_FRAME_MS);
  }
  for (let seed = 1; seed <= ARENA_SEEDS; seed++) {
    try {
      const grown = await growth(rig, `${ARENA}&seed=${seed}`, playOn, prepare);
      return [[`Memory over ${ARENA_MINUTES} minutes of an endless arena`, grown]];
    } catch (error) {
      if (!(error instanceof EndedEarly)) throw error;
    }
  }
  throw new Error("the autopilot crashes with every seed");
}
