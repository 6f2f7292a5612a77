import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { loadEngine } from "../../wasm/node.ts";
import { addend } from "../support/addend.ts";

// Changes only when seeds make other puzzles, which needs a line in CHANGELOG.md.
const signature = "33e34bad6b12eb78";

const orders = [
  { rows: 5, cols: 5, seed: "signature", level: "easy", givens: 25 },
  { rows: 9, cols: 14, seed: "Ünïcödé", symmetry: "mirror", level: "master" },
  { rows: 12, cols: 12, seed: "3", max_run: 4, level: "hard" },
  { rows: 12, cols: 12, seed: "medium" },
  { rows: 16, cols: 16, seed: "5", level: "expert" },
  { rows: 30, cols: 30, seed: "4", symmetry: "none", level: "any" },
  { rows: 13, cols: 13, seed: "6", shape: "ring", max_sum: 20 },
];
const trailsLevels = ["easy", "expert", "any"];
const count = 12;

// Leaving out some sums makes loose grids, whose two answers show the path that the search took.
const loosened = ({ grid }) => ({
  grid: grid.map((cells, row) => cells.map((cell) => (row % 5 === 1 && cell !== "." ? "#" : cell))),
});

// The signature is of the puzzles and their answers, so that a new field does not change it.
// fronts.test.ts compares whole results.
const puzzleOnly = ({ code: _, ...made }) => made;
const answersOnly = ({ status, answer, other }) => ({ status, answer, other });
const hash = ([made, solved, boards]) =>
  createHash("sha256")
    .update(JSON.stringify([made.map(puzzleOnly), solved.map(answersOnly), boards.map(puzzleOnly)]))
    .digest("hex")
    .slice(0, 16);

function native(jobs) {
  const made = orders.flatMap(({ rows, cols, ...rest }) => {
    const flags = Object.entries(rest).map(([key, value]) => `--${key.replace("_", "-")} ${value}`);
    return addend(
      `generate kakuro --size ${rows}x${cols} ${flags.join(" ")} --count ${count} --jobs ${jobs} --json`,
    ).lines;
  });
  const loose = made.map((puzzle) => JSON.stringify(loosened(puzzle))).join("\n");
  const boards = trailsLevels.flatMap(
    (level) =>
      addend(`generate trails --level ${level} --seed t --count ${count} --jobs ${jobs} --json`)
        .lines,
  );
  return [made, addend(`solve - --json --jobs ${jobs}`, loose).lines, boards];
}

test.each([1, 2])("the command has the signature on %i thread(s)", (jobs) => {
  expect(hash(native(jobs))).toBe(signature);
});

test("WebAssembly has the signature", async () => {
  const engine = await loadEngine();
  const made = orders.flatMap((order) =>
    Array.from({ length: count }, (_, index) => engine("generate_kakuro", { ...order, index })),
  );
  const solved = made.map((puzzle) => engine("solve", { puzzle: loosened(puzzle) }));
  const boards = trailsLevels.flatMap((level) =>
    Array.from({ length: count }, (_, index) =>
      engine("generate_trails", { rows: 7, cols: 7, level, seed: "t", index }),
    ),
  );
  expect(hash([made, solved, boards])).toBe(signature);
});
