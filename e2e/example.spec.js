import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { findProgram, lacks, nativeEnd, snake } from "./support/programs.js";

test("the Python bot plays a game", () => {
  const python = findProgram("python3");
  test.skip(lacks(python), "Python is not installed");
  const args = ["examples/bot.py", "--size", "10x10", "--seed", "1"];
  const printed = execFileSync(python, args, { env: { ...process.env, SNAKE: snake } });
  expect(nativeEnd(printed).snakes[0].score).toBeGreaterThan(5);
});
