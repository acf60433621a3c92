// What a picture of the arena costs, with the autopilot at the player's seat.
import { ROUNDS, usage, WINDOW_MS } from "./cpu.js";
import { expectPhase, hurry, median, quantile, state, traceMainThread } from "./rig.js";

const WINDOW = { viewport: { width: 800, height: 400 } };
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
/** A minute in, when the snakes have grown and there are scraps about. */
const FIRST_STEP = 400;
const DOUBLINGS = 4;
const SLOWDOWN = 4;
const PHONE_MS = 12_000;
const FRAME_BUDGET_MS = 16;

/** Opens an arena, and hurries through its quiet start. */
async function joinMatch(rig, page, seed) {
  await rig.open(page, `?preset=arena&pilot=on&seed=${seed}`);
  await hurry(page, DOUBLINGS);
  await page.waitForFunction((step) => window.snake.state().step >= step, FIRST_STEP, {
    polling: 100,
  });
  await hurry(page, -DOUBLINGS);
  if ((await state(page)).snakes.length !== 20) throw new Error("the arena has lost snakes");
}

function noteFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.frameTimes.push(time);
      callback(time);
    });
}

/** In the page: frames a second, over the last milliseconds. */
function frameRate(ms) {
  const last = window.frameTimes.at(-1);
  return (1000 * window.frameTimes.filter((time) => time > last - ms).length) / ms;
}

export async function arena(rig) {
  const windows = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const used = await rig.withPage(async (page, devtools) => {
      await page.addInitScript(noteFrames);
      await joinMatch(rig, page, seed);
      const { browser } = await usage(rig, page, devtools);
      const pictures = await page.evaluate(frameRate, WINDOW_MS);
      await expectPhase(page, "playing");
      return { browser, pictures };
    }, WINDOW);
    windows.push(used);
  }
  const cost = median(windows.map(({ browser, pictures }) => browser / pictures)).toFixed(1);
  const rate = median(windows.map(({ pictures }) => pictures)).toFixed(0);
  return [["The arena in 800x400: whole browser", `${cost} ms a picture, at ${rate} a second`]];
}

/** The CPU milliseconds of all the tasks from the start of each frame to that of the next. */
function frameTimes(events) {
  const named = (wanted) => events.filter(({ name }) => name === wanted);
  const starts = named("FireAnimationFrame").map(({ ts }) => ts);
  const times = starts.map(() => 0);
  for (const { ts, dur = 0, tdur = 0 } of named("RunTask")) {
    const frame = starts.findLastIndex((start) => start <= ts + dur);
    if (frame >= 0) times[frame] += tdur / 1000;
  }
  return times;
}

export async function phone(rig) {
  const times = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    await rig.withPage(async (page, devtools) => {
      await joinMatch(rig, page, seed);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      times.push(
        ...frameTimes(await traceMainThread(rig, page, () => page.waitForTimeout(PHONE_MS)))
      );
      await expectPhase(page, "playing");
    }, PHONE);
  }
  const share = (100 * times.filter((ms) => ms < FRAME_BUDGET_MS).length) / times.length;
  const spread = `median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)}`;
  return [
    [
      "The arena on a slowed phone: main thread",
      `${share.toFixed(1)}% of ${times.length} frames under ${FRAME_BUDGET_MS} ms; ${spread}`,
    ],
  ];
}
