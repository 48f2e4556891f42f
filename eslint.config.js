import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    ignores: ["tests/check/**"],
    extends: [ts.configs.strictTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Both are matters of taste.
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // The type checker knows the globals of both Node.js and a browser, and this file uses both.
    files: ["tests/web/smoke.js"],
    rules: { "no-undef": "off" },
  },
  {
    // Solutions as a learner hands them to a judge: plain scripts for Node.js.
    files: ["tests/check/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { console: "readonly" } },
  },
);
