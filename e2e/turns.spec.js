// Quick turns are where other Snakes lose keys. Each is tried at twenty phases of the tick.
import { gamepad, PHONE, touchScreen } from "./support/devices.js";
import { ARROWS } from "./support/game.js";
import { expect, test } from "./support/test.js";

const CLOCKWISE = ["up", "right", "down", "left"];

/** Each makes the function that enters some turns, one right after another. */
const devices = {
  key: (game) => async (dirs) => {
    for (const dir of dirs) {
      await game.press(ARROWS[dir]);
      await game.wait(20);
    }
  },
  async swipe(game) {
    const screen = await touchScreen(game.page);
    return async (dirs) => {
      await screen.down([195, 420]);
      for (const dir of dirs) await screen.drag([dir]);
      await screen.up();
    };
  },
  async gamepad(game) {
    const pad = await gamepad(game);
    return async (dirs) => {
      for (const dir of dirs) await pad.tilt(dir);
    };
  },
};

test.use(PHONE);

for (const [device, connect] of Object.entries(devices)) {
  for (const [name, bends] of [
    ["double", [1, 2]],
    ["triple", [3, 2, 1]],
  ]) {
    test(`twenty of twenty ${name} turns by ${device}`, async ({ game }) => {
      await game.open("?twists=wrap,cross&length=12&size=60x60&seed=1");
      const enter = await connect(game);
      await game.press("ArrowRight");
      for (let trial = 0; trial < 20; trial++) {
        const before = await game.step();
        await game.wait(trial * 4);
        const from = CLOCKWISE.indexOf(before.snakes[0].heading);
        const dirs = bends.map((bend) => CLOCKWISE[(from + bend) % 4]);
        await enter(dirs);
        await game.wait(before.tick * (dirs.length + 1));
        expect(pathSince(before, await game.state()), `trial ${trial}`).toMatch(
          new RegExp(`^(${CLOCKWISE[from]} )?${dirs.join(" ")}( ${dirs.at(-1)})*$`)
        );
      }
    });
  }
}

/** The direction of each step between two states, read off the body. */
function pathSince(before, { step, width, snakes: [{ body }] }) {
  const cells = body.slice(0, step - before.step + 1).reverse();
  const direction = ([x, y], place) => {
    const [fromX, fromY] = cells[place];
    if (y === fromY) return x === (fromX + 1) % width ? "right" : "left";
    return y === (fromY + 1) % width ? "down" : "up";
  };
  return cells.slice(1).map(direction).join(" ");
}
