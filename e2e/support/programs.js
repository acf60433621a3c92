// Where the programs under test are. `cargo xtask` builds or installs each of them.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const inTarget = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));

/** The path of the first of `names` that is installed. */
export function findProgram(...names) {
  const folders = [
    ...process.env.PATH.split(delimiter),
    "/usr/sbin",
    inTarget("tools/geckodriver/bin"),
  ];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Whether to skip a test for want of one of these programs' paths. In CI it fails instead. */
export const lacks = (...paths) => !process.env.CI && !paths.every(Boolean);

export const snake = process.env.SNAKE ?? inTarget("debug/snake");

/** Playwright's launch options. Without a path, it starts the browser that it downloaded. */
export const chromiumOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
};

/** What the `snake` command prints. */
export function runSnake(args, input = "") {
  return execFileSync(snake, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** The state in which the native build ends a replay. */
export function nativeEnd(code) {
  return JSON.parse(runSnake(["replay", "-", "--json"], code));
}
