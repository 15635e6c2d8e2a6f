// Bundles the elements into fourcast.js. The file is committed, so that building the service needs only Rust.
// With --check it writes nothing, and fails if the file is stale or too large.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_GZIPPED_BYTES = 40_000;
const BUNDLE = new URL("fourcast.js", import.meta.url);

const [{ text }] = buildSync({
  entryPoints: [fileURLToPath(new URL("site/elements/index.js", import.meta.url))],
  banner: { js: "// Fourcast's elements, under the MIT licence. Generated from service/playground/site/elements." },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  write: false,
}).outputFiles;

const size = gzipSync(text).length;
if (size > MOST_GZIPPED_BYTES) throw new Error(`fourcast.js is ${size} bytes gzipped, over ${MOST_GZIPPED_BYTES}.`);
if (!process.argv.includes("--check")) writeFileSync(BUNDLE, text);
else if (readFileSync(BUNDLE, "utf8") !== text) {
  throw new Error("fourcast.js is stale. Run: npm run bundle --prefix service/playground");
}
console.log(`fourcast.js is ${size} bytes gzipped.`);
