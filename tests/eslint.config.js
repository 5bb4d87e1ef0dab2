// Run from the top of the checkout: `.ci/lint` names this file.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "tests/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
