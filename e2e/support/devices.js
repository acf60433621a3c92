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
    up() {
      fingers = [];
      return send("touchEnd");
    },
  };
}

const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Connects a gamepad. It comes second in the list, after a hole, as browsers often have it. */
export async function gamepad(game) {
  await game.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 1, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad, null, null];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  async function hold(button, axes) {
    await game.page.evaluate(
      ([down, axes]) => {
        window.pad.buttons.forEach((button, n) => (button.pressed = n === down));
        window.pad.axes = axes;
      },
      [button, axes]
    );
    await game.wait(FRAME_MS);
  }
  return {
    async press(...names) {
      for (const name of names) {
        await hold(BUTTONS[name], [0, 0]);
        await hold(-1, [0, 0]);
      }
    },
    tilt: (dir) => hold(-1, OFFSETS[dir]),
  };
}
