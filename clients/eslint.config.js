import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["**/dist", "**/generated", "**/stubs", ".venv"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["elements/examples/plain/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
  },
  // These import packages that only their own checks install, and type-check them against.
  { files: ["offline/examples/*.ts", "elements/examples/**/*.tsx"], extends: [typescript.configs.disableTypeChecked] },
);
