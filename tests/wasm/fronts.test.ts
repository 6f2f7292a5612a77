// The same request, through the command and through the npm package as it is packed.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addend, scratchFile } from "../support/addend.ts";
import { infoOf, textOf } from "../support/pdf.ts";

const { loadEngine } = await import(`${process.cwd()}/build/npm/node.js`);
const engine = await loadEngine();

function call(method, request) {
  try {
    return engine(method, request);
  } catch ({ code, message }) {
    return { error: { code, message } };
  }
}

const linesOf = (puzzles) => puzzles.map((one) => JSON.stringify(one)).join("\n");
const flagsOf = (options) =>
  Object.entries(options).flatMap(([key, value]) => [
    `--${key.replaceAll("_", "-")}`,
    ...(value === true ? [] : [String(value)]),
  ]);
const command = (words, options = {}, puzzles = []) =>
  addend([...words.split(" "), ...flagsOf(options), "--json"], linesOf(puzzles)).lines;

const changed = (grid, row, col, cell) => grid.with(row, grid[row].with(col, cell));
const kakuro = engine("generate_kakuro", { rows: 7, cols: 8, level: "expert", seed: "fronts" });
const trails = engine("generate_trails", { rows: 5, cols: 6, level: "hard", seed: "fronts" });
const square = (sums) => ({ grid: sums.split("; ").map((row) => row.split(" ")) });
const wrong = kakuro.answer.map((row) => row.map((digit) => digit && (digit % 9) + 1));

// Sound, begun, finished, played wrongly, with a slip, and with several answers.
const positions = {
  kakuro: [
    kakuro,
    { ...kakuro, id: 7, entries: kakuro.answer.map((row, at) => row.map((d) => (at < 3 ? d : 0))) },
    { ...kakuro, id: "done", entries: kakuro.answer },
    { ...kakuro, entries: wrong },
    square("# 4\\ 3\\; \\3 . .; \\5 . ."),
    square("# 10\\ 10\\; \\10 . .; \\10 . ."),
  ],
  trails: [
    trails,
    { ...trails, id: 7, lines: trails.answer.slice(0, 2) },
    { ...trails, id: "done", lines: trails.answer },
    { ...trails, lines: [trails.answer[0].slice(1)] },
    { ...trails, grid: changed(trails.grid, 0, 0, (trails.grid[0][0] % 9) + 1) },
    { kind: "trails", grid: [Array(3).fill(5), Array(3).fill(5)], target: 15 },
  ],
};

const orders = {
  kakuro: [
    {},
    { size: "5x5", level: "easy", start: 4 },
    { size: "9x11", level: "hard,easy", symmetry: "mirror", max_run: 7 },
    { size: "8x8", level: "any", givens: 30 },
    { size: "3x3" },
    { budget: 10 },
  ],
  trails: [
    {},
    { size: "5x5", target: 12, start: 4 },
    { size: "5x7", level: "hard,easy", min_length: 4 },
    { level: "master" },
    { budget: 10 },
  ],
};

describe.each(["kakuro", "trails"])("%s", (game) => {
  const puzzles = positions[game];

  test.each([
    ["solve", {}, {}],
    ["solve", { limit: 3 }, { count_up_to: 3 }],
    ...["solve", "check", "hint", "explain", "grade"].map((one) => [one, { budget: 0 }]),
    ...["check", "hint", "explain", "grade"].map((one) => [one, {}]),
  ])("%s %j", (method, options, request = options) => {
    // An error is thrown, and so has no id.
    const named = ({ id }, result) => (result.error ? { id, ...result } : result);
    expect(command(`${method} -`, options, puzzles)).toEqual(
      puzzles.map((puzzle) => named(puzzle, call(method, { puzzle, ...request }))),
    );
  });

  test.each(orders[game])("generate %j", (options) => {
    const { size, level, start = 0, ...rest } = options;
    const [rows, cols] = size?.split("x").map(Number) ?? [];
    const ramp = level?.includes(",") ? { levels: level.split(",") } : { level };
    const order = { ...rest, ...ramp, rows, cols, seed: "é" };
    const lines = command(`generate ${game}`, { ...options, seed: "é", count: 4 });
    const series = call("series", { ...order, game, start, count: 4 });
    expect(series.error ? lines.slice(0, 1) : lines).toEqual(series.puzzles ?? [series]);
    if (!ramp.levels)
      expect(call(`generate_${game}`, { ...order, index: start })).toEqual(lines[0]);
  });

  test.each(["2027-03-14", "2040-02-29", "2025-12-31"])("daily %s", (date) => {
    expect(command(`daily ${game}`, { date })).toEqual([call(`daily_${game}`, { date })]);
  });

  test.each(["text", "csv", "link", "puzzlink", "pzprv3"])("convert to %s", (format) => {
    const site = "https://example.org/";
    const some = [puzzles[0], puzzles[3], { ...puzzles[1], id: game === "kakuro" ? 1 : undefined }];
    expect(command("convert -", { to: format, site }, some)).toEqual(
      some.map((puzzle) => call("write", { puzzle, format, site })),
    );
  });

  test("convert to json", () => {
    const text = `${linesOf(puzzles)}\n\n0 0 0\n0 1 2\n0 6 9\n\nMonday\n555\n555`;
    const { lines } = addend("convert - --to json --target 9", text);
    expect(lines).toEqual(engine("read", { text, target: 9 }).puzzles);
    expect(lines.filter((line) => line.warning)).toHaveLength(1);
  });

  // The command names a file where the package gives what is in it.
  test.each([{}, { style: "black", title: "A & B", cell: 14, answer: true }])(
    "render %j",
    (options) => {
      const output = scratchFile("picture.svg");
      const [{ file, ...rest }] = command("render -", { ...options, output }, [puzzles[1]]);
      expect({ ...rest, svg: readFileSync(file, "utf8") }).toEqual(
        engine("render", { ...options, puzzle: puzzles[1] }),
      );
    },
  );

  test.each([
    [{}, {}],
    [
      { worksheet: true, answers: true },
      { worksheet: true, parts: { answers: true } },
    ],
    [{ no_contents: true, no_levels: true }, { parts: { contents: false, levels: false } }],
    [{ paper: "a4", per_page: 1, large_print: true, style: "black", first_number: 31 }],
    [{ title: "Rainy", subtitle: "Days", author: "Anon", copyright: "Ours", isbn: "978-0" }],
  ])("book %j", (options, request = options) => {
    const made = engine("series", { game, rows: 6, cols: 6, seed: "book", count: 5 }).puzzles;
    const output = scratchFile("book.pdf");
    const [{ file, ...fields }] = command("book -", { ...options, output }, made);
    const { svg, ...same } = engine("book", { ...request, puzzles: made });
    expect(fields).toEqual(same);
    expect(infoOf(file)).toMatchObject({ pages: svg.length, width: same.width });
    const letters = (text) => [...text.replace(/\s/g, "")].sort().join("");
    expect(textOf(file).split("\f").slice(0, -1).map(letters)).toEqual(
      svg.map((page) => letters(page.replace(/<[^>]*>/g, ""))),
    );
  });
});

test("generate on layouts", () => {
  const layout = [kakuro, positions.kakuro[4]];
  const options = { level: "any", givens: "minimal", seed: "layouts", count: 3 };
  const lines = command("generate kakuro", { ...options, layout: "-" }, layout);
  expect(lines).toEqual(engine("series", { ...options, game: "kakuro", layout }).puzzles);
  expect(lines.map(({ grid }) => grid.length)).toEqual([7, 3, 7]);
  expect(engine("generate_kakuro", { ...options, layout: kakuro })).toEqual(lines[0]);
});

test("generate shapes, drafts, low sums and lists of sizes", () => {
  const draft = { grid: ["#????", "?19??", "?????", "?????"].map((row) => [...row]) };
  const outline = {
    grid: ["#######", "##....#", ...Array(3).fill("#......"), "##....#"].map((row) => [...row]),
  };
  const same = (words, input, options) =>
    expect(command(`generate kakuro ${words}`, { seed: "s", count: 2 }, input)).toEqual(
      engine("series", { game: "kakuro", seed: "s", count: 2, ...options }).puzzles,
    );
  same("--shape ring", [], { shape: "ring" });
  same("--shape -", [outline], { shape: outline });
  same("--draft -", [draft], { draft });
  same("--max-sum 12 --size 5,6x7", [], {
    max_sum: 12,
    sizes: [
      { rows: 5, cols: 5 },
      { rows: 6, cols: 7 },
    ],
  });
  const exclude = command("generate kakuro", { seed: "s" });
  same("--exclude -", exclude, { exclude });
});

test.each([
  ["3 24", { length: 3, sum: 24 }],
  ["2 20", { length: 2, sum: 20 }],
  ["4 20 --with 7 --without 1,2", { length: 4, sum: 20, with: [7], without: [1, 2] }],
])("combos %s", (words, request) => {
  expect(command(`combos ${words}`)).toEqual([engine("combos", request)]);
});

test("offers", () => expect(command("offers")).toEqual([engine("offers")]));
