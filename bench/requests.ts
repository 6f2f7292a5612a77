// node bench/requests.ts OPERATION FOLDER: prints the seconds that WebAssembly takes for the batch
// there, from JavaScript values to JavaScript values; and the same less JavaScript's own JSON work.

import { readFileSync, writeFileSync } from "node:fs";
import {
  type GeneratedKakuro,
  type GeneratedTrails,
  loadEngine,
  type Method,
  type RequestOf,
} from "../wasm/node.ts";

const [operation, folder] = process.argv.slice(2);
const lines = readFileSync(`${folder}/batch.jsonl`, "utf8").trim().split("\n");
const made: (GeneratedKakuro | GeneratedTrails)[] = lines.map((line) => JSON.parse(line));
const puzzles = made.map(({ kind, grid }) => ({ kind, grid }));

function requests(): [string, object[]] {
  if (operation === "generate")
    return [
      `generate_${made[0]?.kind}`,
      made.map(({ grid, seed, index }) => ({ rows: grid.length, cols: grid.length, seed, index })),
    ];
  if (operation === "read") return ["read", lines.map((text) => ({ text }))];
  if (operation === "book")
    return ["print", [{ puzzles, paper: "letter", per_page: 2, answers: true }]];
  return [operation ?? "", puzzles.map((puzzle) => ({ puzzle }))];
}

const [method, all] = requests();
writeFileSync(
  `${folder}/requests`,
  [method, ...all.map((request) => JSON.stringify(request))].join("\n"),
);
const engine = await loadEngine();
/** The least of seven passes, in seconds. The first passes run while the code is still being optimised. */
function best(work: () => void): number {
  function pass(): number {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  }
  for (let warming = 0; warming < 0.3;) warming += pass();
  return Math.min(...Array.from({ length: 7 }, pass));
}

const serve = (request: object): object => engine(method as Method, request as RequestOf<Method>);
const whole = best(() => {
  for (const request of all) serve(request);
});
const results = all.map((request) => JSON.stringify(serve(request)));
const converting = best(() => {
  for (const request of all) JSON.stringify(request);
  for (const result of results) JSON.parse(result);
});
console.log(whole, whole - converting);
