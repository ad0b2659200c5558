import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  // Browser tests run in Node, and hand functions to the page.
  { files: ["e2e/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
