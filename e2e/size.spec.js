import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { snake } from "./support/programs.js";
import { firstLoad } from "./support/size.js";

test("the first load is at most 130 kB gzipped", () => {
  const folder = test.info().outputPath("site");
  execFileSync(snake, ["export", folder]);
  const bytes = firstLoad(folder);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(130_000);
});
