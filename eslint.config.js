import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target", "test-results"] },
  js.configs.recommended,
  {
    // Tests and benchmarks run in Node, and send functions to the page.
    ignores: ["site/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads what a fixture needs from its first parameter, even if that is nothing.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ["site/*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser },
  },
  {
    files: ["site/sw.js"],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    // These tell an old browser that it is too old.
    files: ["site/early.js", "site/boot.js"],
    languageOptions: { ecmaVersion: 5 },
    // ES5 has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
