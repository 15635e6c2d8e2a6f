// Times exact scores under Node beside the native portable path, on one thread each, with 64 MB and no book.
// usage: node clients/offline/bench.js FILE [BINARY]    (FILE has lines of "moves score"; run clients/offline/build first)

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { offline } from "./dist/index.js";

const [file, binary = "target/release/fourcast"] = process.argv.slice(2);
const input = readFileSync(file, "utf8");
const fields = (text) => text.match(/.+/g).map((line) => line.split(" "));
const known = fields(input);

function check(scores) {
  const wrong = known.filter(([, score], place) => Number(score) !== scores[place]).length;
  if (wrong > 0) throw new Error(`${wrong} scores are wrong.`);
}

/** The milliseconds that the searches took, by the command's own count. */
function native() {
  const flags = ["solve", "--simd=portable", "--workers=1", "--table-mb=64", "--no-book"];
  const lines = fields(spawnSync(binary, flags, { input, encoding: "utf8", maxBuffer: Infinity }).stdout);
  check(lines.map((line) => Number(line[1])));
  return lines.reduce((sum, line) => sum + line[3] / 1000, 0);
}

/** The milliseconds from each request to its parsed answer. */
async function webAssembly() {
  const engine = await offline({ tableMb: 64, books: [] });
  await engine(new Request("http://localhost/v1/state"));
  const scores = [];
  const started = performance.now();
  for (const [moves] of known) {
    const request = new Request(`http://localhost/v1/solve?moves=${moves}&scope=position&time_limit_ms=30000`);
    scores.push((await (await engine(request)).json()).evaluation.score);
  }
  const took = performance.now() - started;
  check(scores);
  engine.close();
  return took;
}

const rounds = [];
for (let round = 0; round < 3; round++) rounds.push({ native: native(), webAssembly: await webAssembly() });
const best = (side) => Math.min(...rounds.map((round) => round[side])) / known.length;
const own = best("native");
const module = best("webAssembly");
console.log(`${known.length} positions, every score right. The mean time, in the best of three rounds:`);
console.log(
  `native portable ${own.toFixed(3)} ms, WebAssembly ${module.toFixed(3)} ms, ratio ${(module / own).toFixed(2)}`,
);
