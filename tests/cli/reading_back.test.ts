import { expect, test } from "vitest";
import { addend, scratchFile } from "../support/addend.ts";

const puzzlesIn = (text, ...options) =>
  addend(["convert", "-", "--to", "json", ...options], text).lines.map(
    ({ grid, target, min_length, error }) => error ?? { grid, target, min_length },
  );
const narrow = scratchFile("narrow.txt", '{"grid": [["#", "#"], ["#", "."], ["#", "."]]}');

test.each([
  "kakuro --size 4x4 --level easy",
  "kakuro --size 5x21 --level hard --symmetry none",
  "kakuro --size 13x7 --symmetry mirror --max-run 5",
  "kakuro --size 7x7 --givens 99",
  "kakuro --size 7x7 --level any --givens minimal",
  "kakuro --layout examples/puzzle.txt --level any",
  `kakuro --layout ${narrow} --level any`,
  "trails --min-length 4",
  "trails --min-length 2 --target 14 --size 5x6",
  "trails --size 10x5 --level any --target 30",
  "trails --level easy,expert",
])("what `generate %s` prints reads back, in every format", (options) => {
  const order = `generate ${options} --seed 1 --count 10`;
  const json = addend(`${order} --json`).out;
  const expected = puzzlesIn(json);
  expect(expected).toHaveLength(10);
  const drawn = addend(order).out;
  expect(puzzlesIn(drawn)).toEqual(expected);
  expect(puzzlesIn(drawn, "--target", "9", "--min-length", "1")).toEqual(expected);
  for (const format of ["text", "csv", "link", "puzzlink", "pzprv3"]) {
    const { status, out } = addend(`convert - --to ${format}`, json);
    // A format may refuse a puzzle, but never change it.
    if (status !== 1) expect(puzzlesIn(out), format).toEqual(expected);
  }
});

test.each([
  "target 9 min-length 5",
  "https://puzz.link/p?kakuro/2/2/n4334",
  "k1.3x3._d0c00c--0d--Y",
  "._|\\".repeat(40),
  '{"grid": 1}\n1 2 3',
  "",
])("the seed %j does not get in the way", (seed) => {
  for (const game of ["kakuro", "trails"]) {
    const order = ["generate", game, "--seed", seed, "--count", "2"];
    expect(puzzlesIn(addend(order).out)).toEqual(puzzlesIn(addend([...order, "--json"]).out));
  }
});

test.each(["text", "csv"])("any two puzzles in a row stay two as %s", (format) => {
  const board = (grid, rules) => JSON.stringify({ kind: "trails", grid, ...rules });
  const samples = [
    board([[9, 8, 1]]),
    board([[6, 6, 0, 6]], { target: 6, min_length: 1 }),
    board([
      [0, 0, 0],
      [6, 6, 6],
    ]),
    board(
      [
        [9, 8, 1],
        [6, 6, 6],
      ],
      { min_length: 2 },
    ),
    JSON.stringify({
      grid: [
        ["#", "4\\", "3\\"],
        ["\\7", ".", "."],
      ],
    }),
  ];
  for (const one of samples)
    for (const other of samples) {
      const json = `${one}\n${other}`;
      expect(puzzlesIn(addend(`convert - --to ${format}`, json).out), json).toEqual(
        puzzlesIn(json),
      );
    }
});
