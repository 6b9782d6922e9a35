import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "test-results/"] },
  js.configs.recommended,
  { files: ["src/web/assets/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
