// The game as a player meets it, on a clock that moves only when a test says so.
import { expect } from "@playwright/test";

export const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
export const FRAME_MS = 16;

export class Game {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.loaded();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await expect.poll(() => this.page.evaluate(() => "snake" in window)).toBe(true);
    await this.wait(FRAME_MS);
  }

  /** The same game in another tab of the same browser. */
  async newTab(query) {
    return new Game(await this.page.context().newPage(), this.address).open(query);
  }

  state() {
    return this.page.evaluate(() => window.snake.state());
  }

  async phase() {
    return (await this.state()).phase;
  }

  async heading(seat = 0) {
    return (await this.state()).snakes[seat].heading;
  }

  /** The first button with this name. */
  button(name) {
    // These have a line of figures after their names.
    if (["Arena", "Daily", "Levels", "Versus"].includes(name)) name = new RegExp(`^${name}`);
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** The message that has these words in it. */
  alert(words) {
    return this.page.getByRole("alert").filter({ hasText: words });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Lets one step be taken, and returns the state after it. */
  async step() {
    const before = await this.state();
    for (let waited = 0; waited < before.tick + 2100; waited += 3 * FRAME_MS) {
      await this.wait(3 * FRAME_MS);
      const state = await this.state();
      if (state.step !== before.step) return state;
    }
    throw new Error(`No step was taken from ${JSON.stringify(before)}`);
  }

  /** Plays with the arrow keys until `foods` more have been eaten. */
  async eat(foods) {
    let state = await this.state();
    for (let eaten = 0; eaten < foods;) {
      const { score } = state.snakes[0];
      await this.press(ARROWS[towardsFood(state)]);
      state = await this.step();
      if (state.snakes[0].score > score) eaten++;
    }
  }

  /** Goes straight on to the end of the run. */
  async crash() {
    if ((await this.phase()) === "ready") await this.press("Enter");
    for (let waits = 0; waits < 100 && (await this.phase()) !== "over"; waits++) {
      await this.wait(250);
    }
    expect(await this.phase()).toBe("over");
  }

  /** The options, with their typed fields in view. */
  async openOptions() {
    await this.click(/^Options/, "Advanced");
  }

  openImport() {
    return this.click("Settings", "Import");
  }

  async paste(text) {
    if (!(await this.page.getByRole("textbox").isVisible())) await this.openImport();
    await this.page.getByRole("textbox").fill(text);
    await this.click("Open");
  }
}

function towardsFood({ snakes: [{ body }], food: [food], width, height }) {
  const cost = (dir) => {
    const [x, y] = OFFSETS[dir].map((offset, axis) => body[0][axis] + offset);
    const isBody = body.some((cell) => cell[0] === x && cell[1] === y);
    const isFatal = isBody || x < 0 || y < 0 || x >= width || y >= height;
    return isFatal ? Infinity : Math.abs(food[0] - x) + Math.abs(food[1] - y);
  };
  return Object.keys(OFFSETS).reduce((best, dir) => (cost(dir) < cost(best) ? dir : best));
}
