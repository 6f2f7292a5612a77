import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addend } from "../support/addend.ts";

const grid = [
  ["#", "4\\", "4\\"],
  ["\\4", ".", "."],
  ["\\4", ".", "."],
];
const filled = (...rows) =>
  JSON.stringify({ grid, entries: [[0, 0, 0], ...rows.map((row) => [0, ...row])] });
const prose = (words, input) => addend(words, input).out.replace(/\s+/g, " ");

test.each(["check", "hint"])(
  "%s names the rule that a full grid breaks, and draws its digits",
  (name) => {
    const repeats = prose(`${name} -`, filled([2, 2], [2, 2]));
    expect(repeats).toContain("across run from row 2, column 2 has 2 twice");
    expect(repeats).toContain("[2]");
    expect(prose(`${name} -`, filled([1, 3], [3, 5]))).toContain("adds up to 8, not 4");
  },
);

test("check lists each Trails line that breaks the rules", () => {
  const lines = [
    [
      [0, 0],
      [0, 1],
    ],
    [
      [1, 0],
      [1, 2],
      [1, 1],
    ],
  ];
  const input = JSON.stringify({
    kind: "trails",
    grid: [
      [9, 8, 1],
      [6, 6, 6],
    ],
    lines,
  });
  expect(addend("check - --json", input).lines).toMatchObject([
    {
      status: "unique",
      problems: [
        {
          code: "illegal_line",
          message: expect.stringContaining("adds up to 17"),
          cells: lines[0],
        },
        { code: "illegal_line", message: expect.stringContaining("jumps to r2c3") },
      ],
    },
  ]);
});

test("where several repairs work, none is given as the fix, and just their sums are marked", () => {
  const slip = readFileSync("examples/puzzle.txt", "utf8").replace("13", "12");
  const [{ repairs, doubt }] = addend("check - --json", slip).lines;
  const rivals = repairs.filter(({ status }) => status === "unique");
  const cells = new Set(rivals.map(({ changes: [{ row, col }] }) => `${row},${col}`));
  expect(rivals.length).toBeGreaterThan(1);
  expect(new Set(doubt.cells.map(String))).toEqual(cells);
  const said = prose("check -", slip);
  expect(said).toContain("One of these sums is probably miscopied; check them against your paper.");
  expect(said).not.toContain("likeliest");
  expect(said).toContain("[ \\12]");
  expect(said).not.toContain("[ ]");
});

test("combos names the filter that leaves no set", () => {
  expect(addend("combos 2 3 --with 9").out).toContain("that makes 3 is with 9");
});
