import { firstLoad } from "./support/size.js";
import { expect, test } from "./support/test.js";

test("the first load is at most 650 kB gzipped", ({ exported }) => {
  const bytes = firstLoad(exported.site);
  console.log(`First load: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(650_000);
});
