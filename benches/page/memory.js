// Whether a long run, or many short ones, leave anything behind.
import { expectPhase, hurry, metrics, state } from "./rig.js";

const STEPS = 100_000;
const RESTARTS = 1000;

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
function growth(rig, query, work) {
  return rig.withPage(async (page, devtools) => {
    await watchWasm(page);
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
