import { readdirSync, readFileSync } from "node:fs";
import pzpr from "pzpr";
import { describe, expect, test } from "vitest";
import { addend } from "../support/addend.ts";
import { penpaGrid, penpaLink, penpaText } from "../support/penpa.ts";

const corpus = process.env.ADDEND_CORPUS;
const linesOf = (file) => readFileSync(`${corpus}/${file}`, "utf8").trim().split("\n");
const gridsIn = (text) =>
  addend("convert - --to json", text).lines.map((line) => line.grid ?? line.error.message);

// As a spreadsheet would take a line apart.
function cellsOf(line, text) {
  const separator = ["|", "\t", ","].find((one) => text.includes(one));
  if (text.includes("://") || text.includes("[")) return [line];
  return separator ? line.split(separator) : line.trim().split(/ +/);
}
const byCells = (join) => (text) =>
  text
    .split(/\r?\n/)
    .map((line) => join(cellsOf(line, text)))
    .join("\n");
const savings = {
  "as it is": (text) => text,
  "with Windows line ends": (text) => text.replace(/\r?\n/g, "\r\n"),
  "with a byte-order mark": (text) => `\ufeff${text}`,
  "with a title": (text) => `Puzzle of the week, no. 12\n${text}`,
  "with blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
  "with one blank line": (text) => text.replace(/((?:.*\r?\n){5})/, "$1\n"),
  "with semicolons": byCells((cells) => cells.join(";")),
  "with quoted cells": byCells((cells) => cells.map((cell) => `"${cell}"`).join(",")),
};

describe("examples/puzzle.txt in each format", () => {
  const folder = "tests/fixtures/formats";
  const expected = gridsIn(readFileSync("examples/puzzle.txt"));
  test.each(Object.entries(savings))("reads the same %s", (how, save) => {
    // Only puzz.link reads a pzprv3 file, so none comes out of a spreadsheet.
    const files = readdirSync(folder).filter(
      (one) => !(one === "pzprv3.txt" && /semi|quoted/.test(how)),
    );
    for (const file of files)
      expect.soft(gridsIn(save(readFileSync(`${folder}/${file}`, "utf8"))), file).toEqual(expected);
    expect(gridsIn(save(penpaLink(penpaText)))).toEqual([penpaGrid]);
  });
});

describe.runIf(corpus)("files as their owners saved them", () => {
  test.each(Object.entries(savings))("read the same %s", (_, save) => {
    for (const { file, grid } of linesOf("files/expected.jsonl").map((line) => JSON.parse(line)))
      expect
        .soft(gridsIn(save(readFileSync(`${corpus}/files/${file}`, "utf8"))), file)
        .toEqual([grid]);
  });
});

test("pzpr reads our links and files as the same puzzles, and we read its own", () => {
  const source = corpus
    ? linesOf("kakuro-published.jsonl").join("\n")
    : addend("generate kakuro --size 9x21 --count 200 --seed p --json").out;
  const grids = gridsIn(source);
  const [links, files] = ["puzzlink", "pzprv3"].map(
    (format) => addend(`convert - --to ${format} --json`, source).lines,
  );
  const held = grids.flatMap((grid, index) =>
    links[index].text ? [{ grid, link: links[index].text.trim(), file: files[index].text }] : [],
  );
  expect(held.length).toBeGreaterThan(grids.length * 0.8);
  const seen = new pzpr.Puzzle();
  const sum = (value) => (value > 0 ? value : "");
  const spelled = (cell) =>
    cell.ques !== 51 && cell.group === "cell"
      ? "."
      : `${sum(cell.qnum2)}\\${sum(cell.qnum)}`.replace(/^\\$/, "#");
  const theirs = held.flatMap(({ grid, link, file }) =>
    [link, file].map((text) => {
      seen.open(text);
      const read = Array.from({ length: seen.board.rows + 1 }, (_, row) =>
        Array.from({ length: seen.board.cols + 1 }, (_, col) =>
          spelled(seen.board.getobj(2 * col - 1, 2 * row - 1)),
        ),
      );
      expect(JSON.stringify(read)).toBe(JSON.stringify(grid));
      return text === link ? seen.getURL() : seen.getFileData();
    }),
  );
  expect(JSON.stringify(gridsIn(theirs.join("\n")))).toBe(
    JSON.stringify(held.flatMap(({ grid }) => [grid, grid])),
  );
});

test("a link is an input, and a Penpa+ link cannot unpack past the limit", () => {
  expect(addend(["convert", penpaLink(penpaText), "--to", "json"]).lines[0].grid).toEqual(
    penpaGrid,
  );
  const bomb = addend("solve -", penpaLink("a".repeat(200 << 20)));
  expect(bomb).toMatchObject({ status: 2, err: expect.stringContaining("limit of 1 MB") });
});

test.each([
  ["a grey cell among symbols is black", "zS:{}", 'zS:{"32":4}', "#"],
  ["a coloured cell among symbols is white", "zS:{}", 'zS:{"32":7}', "."],
  ["symbol 0 draws nothing", "zY:{", 'zY:{"32":[0,"kakuro",2],', "."],
  ["a centre mark is no given", "zN:{", 'zN:{"32":["1",1,"6"],', "."],
])("in Penpa+, %s", (_, before, after, cell) => {
  expect(gridsIn(penpaLink(penpaText.replace(before, after)))[0][2][2]).toBe(cell);
});

test("a Penpa+ player's centre marks are notes, and the big digits entries", () => {
  const layer = '{zN:{"31":["3",9,"1"],"32":["1",9,"6"],"24":["12",9,"5"]}}';
  const link = penpaLink(penpaText.replace("\n\n", `\n${layer}\n`));
  const [{ entries, notes }] = addend("convert - --to json", link).lines;
  expect(entries.flat()).toEqual([0, 0, 0, 0, 0, 0, 0, 3, 0]);
  expect(notes.flat().map((digits) => digits.join(""))).toEqual([
    "",
    "",
    "",
    "",
    "12",
    "",
    "",
    "",
    "1",
  ]);
});

test.each(["https://tinyurl.com/2p8abc", "bit.ly/3abc", "https://example.org/kakuro.html"])(
  "%s is refused as an address, not as a missing file",
  (address) => {
    expect(addend(["solve", address])).toMatchObject({
      status: 2,
      err: expect.stringContaining("open it in a browser"),
    });
  },
);

test.each(["no-such.txt", "./no/such.txt", "../none/a.txt", "v1.2/a.txt"])(
  "%s is a missing file",
  (name) => expect(addend(["solve", name]).err).toContain("No such file"),
);

test("what is printed names the game, and --game chooses it", () => {
  const answer = "0 0 0\n0 1 2\n0 3 1\n";
  for (const command of ["solve", "check", "hint", "explain", "grade"]) {
    expect(addend(`${command} -`, answer)).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^standard input.* \(Kakuro 3x3\)\n/),
      err: "",
    });
    expect(addend(`${command} - --json`, answer).lines[0].kind).toBe("kakuro");
  }
  const both = "0 0 0\n0 1 2\n0 6 9\n";
  expect(addend("solve -", both).err).toContain("--game kakuro or --game trails");
  for (const kind of ["kakuro", "trails"])
    expect(addend(`solve - --json --game ${kind}`, both)).toMatchObject({
      lines: [{ kind }],
      err: "",
    });
  expect(addend("solve - --game sudoku", both).status).toBe(2);
});

test.runIf(corpus)("another program's file gives its grid, or one refusal", () => {
  for (const { file, must_read, grid } of linesOf("typed/expected.jsonl").map((line) =>
    JSON.parse(line),
  )) {
    const { status, lines } = addend(["convert", `${corpus}/typed/${file}`, "--to", "json"]);
    if (must_read || status === 0)
      expect
        .soft(
          lines.map((line) => line.grid),
          file,
        )
        .toEqual([grid]);
    else expect.soft({ status, lines }, file).toMatchObject({ status: 2, lines: [{ error: {} }] });
  }
});

test("a writer refuses what would change the puzzle, and no CSV cell is a formula", () => {
  const given = JSON.stringify({ id: "=1+1", grid: penpaGrid });
  expect(addend("convert - --to puzzlink", given)).toMatchObject({
    status: 1,
    out: "",
    err: expect.stringContaining("given digit"),
  });
  expect(addend("convert - --to csv", given).out).toBe("#,4\\,3\\\n\\3,.,2\n\\4,.,.\n\n");
});

test("check and solve both say what is wrong, and check gives the repair as changes", () => {
  const slip = "# 4\\ 3\\\n\\3 . .\n\\41 . .\n";
  for (const command of ["check", "solve"])
    expect(addend(`${command} -`, slip)).toMatchObject({
      status: 1,
      out: expect.stringContaining("Change the 41 across at row 3, column 1 to 4."),
    });
  expect(addend("check - --json", slip).lines[0].repairs[0].changes).toEqual([
    { row: 2, col: 0, cell: "\\4" },
  ]);
});
