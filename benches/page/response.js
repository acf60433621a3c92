// How soon the page answers: to a key, to a seek, and on the autopilot's busiest frame.
import { command, expectPhase, hurry, median, quantile, state, traceMainThread } from "./rig.js";

const TURNS = 40;
const CLASSIC = { columns: 17, rows: 15, startRow: 7, tick: 135 };
const SEEKS = 20;
const REPLAY_STEPS = 50_000;
const PILOT_MS = 8000;

/** Makes the page call `window.afterFrame`, if it is set, after each animation frame. */
function watchFrames(page) {
  return page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        callback(time);
        window.afterFrame?.();
      });
  });
}

/** In the page: waits for Up, and then for a frame in which the snake's blue reaches higher. */
function timeNextTurn({ columns, rows, startRow }) {
  const canvas = document.querySelector("#canvas .live");
  const cell = (canvas.width - canvas.height) / (columns - rows);
  const top = (canvas.height - rows * cell) / 2 + startRow * cell;
  /** A head is a little wider than its row, so its outline is followed, and not the row's edge. */
  function highestBlue() {
    const { data } = canvas.getContext("2d").getImageData(0, top - cell, canvas.width, 2 * cell);
    const isBlue = (red, at) => at % 4 === 0 && data[at + 2] > Math.max(red, data[at + 1]);
    return Math.floor(data.findIndex(isBlue) / 4 / canvas.width);
  }
  window.turnShown = new Promise((resolve, reject) => {
    function onKey({ timeStamp }) {
      const before = highestBlue();
      if (before < 0.7 * cell) reject(new Error("the snake was off its row before the key"));
      let frames = 0;
      window.afterFrame = () => {
        frames++;
        // Smoothing alone can move an outline by one pixel.
        if (highestBlue() > before - 2) return;
        window.afterFrame = null;
        resolve({ frames, ms: performance.now() - timeStamp });
      };
    }
    addEventListener("keydown", onKey, { capture: true, once: true });
  });
}

export function turn(rig) {
  return rig.withPage(async (page) => {
    await watchFrames(page);
    await rig.open(page, "?twists=wrap&seed=1");
    const turns = [];
    for (let trial = 0; trial < TURNS; trial++) {
      await page.keyboard.press("ArrowRight");
      await page.evaluate(timeNextTurn, CLASSIC);
      await page.waitForTimeout(CLASSIC.tick * (1 + trial / TURNS));
      await page.keyboard.press("ArrowUp");
      turns.push(await page.evaluate(() => window.turnShown));
      await page.keyboard.press("r");
      await expectPhase(page, "ready");
    }
    const prompt = turns.filter(({ frames }) => frames === 1).length;
    const delays = turns.map(({ ms }) => ms);
    const spread = `median ${median(delays).toFixed(0)} ms, p95 ${quantile(delays, 0.95).toFixed(0)}`;
    return [["Key to turn shown", `${prompt} of ${TURNS}; ${spread}`]];
  });
}

/** In the page: milliseconds from moving the slider to the end of the frame that shows the step. */
async function timeSeek(step) {
  const slider = document.querySelector("input[type=range]");
  const start = performance.now();
  slider.value = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  while (window.snake.state().step !== step) await new Promise(requestAnimationFrame);
  // A canvas draws nothing until its pixels are needed.
  document.querySelector("#canvas .live").getContext("2d").getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

/** The autopilot's game on the smallest square board that takes it long enough. */
function longGame(side = 30) {
  const game = JSON.parse(command("pilot", `--size=${side}x${side}`, "--seed=1", "--json"));
  return game.steps >= REPLAY_STEPS ? game : longGame(side + 2);
}

export function seek(rig) {
  const { steps, replay } = longGame();
  return rig.withPage(async (page) => {
    await rig.open(page, `#replay=${replay}`);
    await page.keyboard.press("Space");
    const times = [];
    // The first goes to the far end before the game has read that far, and the rest back and forth.
    for (let nth = 0; nth < SEEKS; nth++) {
      times.push(await page.evaluate(timeSeek, steps - 1 - ((nth * 30_011) % steps)));
    }
    const [first, ...rest] = times.map(Math.round);
    const figures = `median ${median(rest)} ms, worst ${Math.max(...rest)}; ${first} as the page opens`;
    return [[`Seek in a replay of ${steps.toLocaleString("en")} steps`, figures]];
  });
}

export async function pilot(rig) {
  const rows = [];
  for (const [name, query, doublings] of [
    ["Autopilot's worst frame on 100x100", "", 0],
    ["The same at top speed", "", 12],
    ["The same with five twists", "&twists=wrap,cross,walls,keys,poison&foods=25", 12],
  ]) {
    const figure = await rig.withPage(async (page) => {
      await rig.open(page, `?size=100x100&pilot=on&seed=1${query}`);
      await hurry(page, doublings);
      const { step } = await state(page);
      const events = await traceMainThread(rig, page, () => page.waitForTimeout(PILOT_MS));
      const times = events
        .filter(({ name }) => name === "RunTask")
        .map(({ tdur = 0 }) => tdur / 1000);
      const steps = (await state(page)).step - step;
      return `${Math.max(...times).toFixed(1)} ms, over ${steps.toLocaleString("en")} steps`;
    });
    rows.push([name, figure]);
  }
  return rows;
}
