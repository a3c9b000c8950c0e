import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "max-len": ["error", 100], eqeqeq: "error", "prefer-const": "error" } },
  { files: ["cli/web/**", "docs/site/**"], languageOptions: { globals: globals.browser } },
  // Some of their functions run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
