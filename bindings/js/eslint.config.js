import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "site", "src/abi.ts", "src/structs.ts"]),
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"], eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["test/playground*.js", "test/apps/page/*.js", "bench/models-page.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
