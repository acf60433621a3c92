// Fingers and gamepads, for which Playwright has nothing of its own.
import { FRAME_MS, OFFSETS } from "./game.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Real touches, as the browser gets them from a screen. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let fingers = [];
  async function send(type) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  return {
    down(...points) {
      fingers = points;
      return send("touchStart");
    },
    /** Moves each finger `pixels` in its own direction. */
    async drag(dirs, pixels = 48) {
      for (let part = 0; part < 2; part++) {
        fingers = fingers.map((at, finger) =>
          at.map((value, axis) => value + (OFFSETS[dirs[finger]][axis] * pixels) / 2)
        );
        await send("touchMove");
      }
    },
    /** With another finger, while those that are down stay there. */
    async tap(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      await this.tapAt([x + width / 2, y + height / 2]);
    },
    async tapAt([x, y]) {
      const id = fingers.length;
      fingers.push([x, y]);
      await send("touchStart");
      fingers.pop();
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [{ x, y, id }],
      });
    },
    up() {
      fingers = [];
      return send("touchEnd");
    },
  };
}

const BUTTONS = { a: 0, b: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Connects a gamepad. By default it comes second, after a hole, as browsers often have it. */
export async function gamepad(game, { index = 1, mapping = "standard" } = {}) {
  const plug = (isIn) =>
    game.page.evaluate(
      ([index, mapping, isIn]) => {
        const buttons = Array.from({ length: mapping ? 17 : 12 }, () => ({ pressed: false }));
        window.pads ??= [null, null, null, null];
        window.pads[index] = isIn ? { index, connected: true, mapping, buttons, axes: [] } : null;
        navigator.getGamepads = () => window.pads;
        dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
      },
      [index, mapping, isIn]
    );
  async function hold(button, axes) {
    await game.page.evaluate(
      ([index, down, axes]) => {
        window.pads[index].buttons.forEach((button, n) => (button.pressed = n === down));
        window.pads[index].axes = axes;
      },
      [index, button, axes]
    );
    await game.wait(FRAME_MS);
  }
  await plug(true);
  await game.wait(FRAME_MS);
  return {
    async press(...names) {
      for (const name of names) {
        await hold(BUTTONS[name], [0, 0]);
        await hold(-1, [0, 0]);
      }
    },
    hold: (name) => hold(BUTTONS[name], [0, 0]),
    tilt: (dir) => hold(-1, OFFSETS[dir]),
    setAxes: (axes) => hold(-1, axes),
    unplug: () => plug(false).then(() => game.wait(FRAME_MS)),
  };
}
