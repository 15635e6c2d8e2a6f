// Bundles the elements into fourcast.js. The file is committed, so that building the service needs only Rust.
// With --check it writes nothing, and fails if the file is stale or too large.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const MOST_GZIPPED_BYTES = 40_000;
const BUNDLE = new URL("fourcast.js", import.meta.url);

/** To esbuild the style sheets are only strings, which it would leave as they are. */
const minifyStyles = {
  name: "minify-styles",
  setup({ onLoad }) {
    onLoad({ filter: /styles[\\/]\w+\.js$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      const sheet = /= css`([^`]+)`/.exec(source)?.[1];
      if (!sheet) return undefined;
      const { code } = await transform(sheet, { loader: "css", minifyWhitespace: true });
      return { contents: source.replace(sheet, () => code.trim()) };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("site/elements/index.js", import.meta.url))],
  banner: { js: "// Fourcast's elements, under the MIT licence. Generated from service/playground/site/elements." },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  write: false,
  plugins: [minifyStyles],
});
const [{ text }] = outputFiles;

const size = gzipSync(text).length;
if (size > MOST_GZIPPED_BYTES) throw new Error(`fourcast.js is ${size} bytes gzipped, over ${MOST_GZIPPED_BYTES}.`);
if (!process.argv.includes("--check")) writeFileSync(BUNDLE, text);
else if (readFileSync(BUNDLE, "utf8") !== text) {
  throw new Error("fourcast.js is stale. Run: npm run bundle --prefix service/playground");
}
console.log(`fourcast.js is ${size} bytes gzipped.`);
