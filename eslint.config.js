import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "target/", "test-results/"] },
  js.configs.recommended,
  // The newest syntax that Safari 14 and Chrome 80 read.
  { files: ["crates/web/src/assets/**"], languageOptions: { ecmaVersion: 2020, globals: globals.browser } },
  { files: ["crates/paper/src/proof/**"], languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser } },
  { files: ["crates/site/worker/**"], languageOptions: { ecmaVersion: 2020, globals: { ...globals.serviceworker, FILES: "readonly", GLUES: "readonly" } } },
  { ignores: ["crates/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
