// Builds dist/index.js with the two dependencies inside it, so that a page with no bundler can import it.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";

const BUNDLED = ["eventsource-parser", "openapi-fetch"];

buildSync({ entryPoints: ["src/index.ts"], outfile: "dist/index.js", bundle: true, format: "esm", target: "es2022" });

const { resolve } = createRequire(import.meta.url);
const licences = BUNDLED.map((name) => {
  const licence = readFileSync(join(dirname(resolve(`${name}/package.json`)), "LICENSE"), "utf8");
  return `index.js contains ${name}, under this licence:\n\n${licence}`;
});
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences.join("\n"));
