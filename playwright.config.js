import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./e2e/support/programs.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  // Generous, because no test measures speed: a slow machine must not fail them.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions, locale: "en-GB", actionTimeout: 20_000 },
});
