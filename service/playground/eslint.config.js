import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["fourcast.js"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**", "bundle.js"], languageOptions: { globals: globals.node } },
];
