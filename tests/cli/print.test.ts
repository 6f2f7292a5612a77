import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { addend, scratchFile } from "../support/addend.ts";
import { infoOf, marginsOf, textOf, tool, typeSizesOf, wordsOn } from "../support/pdf.ts";

const generate = (options) => addend(`generate ${options} --seed print --json`);
const newPath = (name) => join(dirname(scratchFile("a")), name);
const mixed =
  generate("kakuro --level easy,hard --count 8").out +
  generate("trails --count 5").out +
  generate("kakuro --size 5x14 --count 3").out;

function book(input, options, ...more) {
  const file = newPath("book.pdf");
  const run = addend(
    ["book", "-", "-o", file, ...options.split(" ").filter(Boolean), ...more],
    input,
  );
  return Object.assign(run, { file });
}

test.each([
  ["--paper a4 --per-page 6", 595, 842, 7],
  ["--paper letter --style black --per-page 4", 612, 792, 7],
  ["--paper a5 --style ink-saving", 420, 595, 7],
  ["--paper 6x9 --per-page 1 --qr https://example.org/", 432, 648, 7],
  ["--paper 7x10", 504, 720, 7],
  ["--paper 8x10", 576, 720, 7],
])("a book with %s is what printers ask for", (options, width, height, leastType) => {
  const { file, out, status } = book(mixed, options);
  const info = infoOf(file);
  expect(status).toBe(0);
  expect(info).toMatchObject({ width, height, encrypted: false });
  expect(info.pages % 2).toBe(0);
  expect(out).toContain(`16 puzzles on ${info.pages} pages`);
  for (const font of tool("pdffonts", file).trim().split("\n").slice(2))
    expect(font).toMatch(/DejaVuSans.* yes +yes +yes/);
  expect(tool("pdfimages", "-list", file).trim().split("\n")).toHaveLength(2);
  expect(readFileSync(file, "latin1")).not.toMatch(/\/Transparency|\/SMask|\/Annots|\/ca 0/);
  expect(Math.min(...typeSizesOf(file))).toBeGreaterThanOrEqual(leastType);
  for (let page = 1; page <= info.pages; page++) {
    const { left, right, top, bottom } = marginsOf(file, page);
    expect(Math.min(left, right, top, bottom)).toBeGreaterThanOrEqual(18);
    expect(page % 2 ? left : right).toBeGreaterThanOrEqual(27);
  }
});

test("large print has no type under 16 points", () => {
  const { file } = book(
    generate("kakuro --size 9x9 --count 3").out + generate("trails").out,
    "--large-print",
  );
  expect(Math.min(...typeSizesOf(file))).toBeGreaterThanOrEqual(15.9);
});

test("a thick book has a wider inside margin, and one too thick to bind says so", () => {
  const { file, err } = book(
    generate("kakuro --size 8x8 --level any --count 800").out,
    "--paper 6x9 --per-page 1",
  );
  expect(err).toContain("at most 828 pages");
  expect(marginsOf(file, 101).left).toBeGreaterThanOrEqual(63);
  expect(marginsOf(file, 102).right).toBeGreaterThanOrEqual(63);
});

test.each([false, true])(
  "each sum and digit is in its own part of its own cell (answer: %s)",
  (withAnswer) => {
    const [{ grid, answer }] = generate("kakuro --size 7x10").lines;
    const file = newPath("one.pdf");
    addend(`render - -o ${file}${withAnswer ? " --answer" : ""}`, JSON.stringify({ grid }));
    const side = infoOf(file).width / 10.5;
    const seen = grid.map((cells) => cells.map(() => ({ down: "", across: "", digit: 0 })));
    for (const { x, y, text } of wordsOn(file, 1)) {
      const [down, along] = [y / side - 0.25, x / side - 0.25];
      const lean = (along % 1) - (down % 1);
      seen[Math.floor(down)][Math.floor(along)][
        Math.abs(lean) < 0.15 ? "digit" : lean > 0 ? "across" : "down"
      ] = text;
    }
    expect(seen.map((cells) => cells.map(({ down, across }) => `${down}\\${across}`))).toEqual(
      grid.map((cells) => cells.map((cell) => (cell.includes("\\") ? cell : "\\"))),
    );
    expect(seen.map((cells) => cells.map(({ digit }) => Number(digit)))).toEqual(
      answer.map((digits) => digits.map((digit) => (withAnswer ? digit : 0))),
    );
  },
);

test("the contents, a puzzle and its answer refer to each other's pages", () => {
  const { out, lines } = generate("kakuro --size 9x9 --level hard");
  const { file } = book(
    out + generate("kakuro --size 9x9 --level easy").out,
    "--first-number 101 --per-page 1",
  );
  const page = Number(textOf(file, 3).match(/Hard: puzzle 102 +(\d+)/)[1]) + 1;
  const sums = lines[0].grid.join().match(/\d+/g);
  expect(wordsOn(file, page).map(({ text }) => text)).toEqual(
    expect.arrayContaining(["102", ...sums]),
  );
  const key = Number(textOf(file, page).match(/Answer on page (\d+)/)[1]);
  expect(textOf(file, key)).toMatch(new RegExp(`102 +page ${page}`));
  const words = wordsOn(file, key);
  const label = words.find(({ text }) => text === "102");
  const digits = words
    .filter(({ x, y }) => x > label.x - 20 && y > label.y + 5 && y < 700)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  expect(digits.map(({ text }) => text).join("")).toBe(
    lines[0].answer.flat().filter(Boolean).join(""),
  );
});

test("a title stays text, in any European alphabet", () => {
  const title = '<b>&"Ünï"</b>';
  expect(textOf(book(mixed, "--author", "Ґудзь Ωψ Łő Աբ აბ", "--title", title).file, 1)).toMatch(
    /<b>&"Ünï"<\/b>[\s\S]*Ґудзь Ωψ Łő Աբ აბ/,
  );
  const svg = newPath("a.svg");
  addend(["render", "-", "-o", svg, "--title", title], generate("kakuro").out);
  expect(readFileSync(svg, "utf8")).toContain('>&lt;b&gt;&amp;"Ünï"&lt;/b&gt;<');
  expect(book(mixed, "--title", "数独")).toMatchObject({
    status: 2,
    err: expect.stringContaining('no "数"'),
  });
});

test("a worksheet is one page with a name line, and the same input gives the same file", () => {
  const [one, other] = [1, 2].map(
    (jobs) =>
      book(generate("kakuro --size 7x7 --count 4").out, `--worksheet --per-page 4 --jobs ${jobs}`)
        .file,
  );
  expect(infoOf(one).pages).toBe(1);
  expect(textOf(one)).toContain("Name");
  expect(readFileSync(one).equals(readFileSync(other))).toBe(true);
});

test("the user's own rules take as many pages as they need", () => {
  const rules = scratchFile("rules.txt", `\ufeff${"Add with care.\r\n".repeat(60)}The end.`);
  expect(textOf(book(mixed, `--rules ${rules}`).file, 5)).toContain("The end.");
});

test("a QR code opens its puzzle", () => {
  const { out, lines } = generate("kakuro");
  const { file } = book(out, "--worksheet --qr https://example.org/addend/");
  tool("pdftoppm", "-r", "300", "-png", "-singlefile", file, file);
  const link = tool("zbarimg", "-q", "--raw", "--nodbus", `${file}.png`).trim();
  expect(link).toMatch(/^https:\/\/example.org\/addend\/#\/play\//);
  expect(addend(["convert", link, "--to", "json"]).lines[0].grid).toEqual(lines[0].grid);
});

test("a puzzle that is unsound, repeated or too large stops the book, by name", () => {
  const [{ grid }] = generate("kakuro --size 7x9").lines;
  const transposed = grid[0].map((_, col) =>
    grid.map((cells) => cells[col].split("\\").reverse().join("\\")),
  );
  const loose = [
    ["#", "4\\", "4\\"],
    ["\\4", ".", "."],
    ["\\4", ".", "."],
  ];
  for (const [bad, why] of [
    [transposed, "duplicate of first"],
    [loose, "more than one answer"],
    [generate("kakuro --size 40x40").lines[0].grid, "does not fit"],
  ]) {
    const { file, status, err } = book(
      `${JSON.stringify({ id: "first", grid })}\n${JSON.stringify({ id: "second", grid: bad })}`,
      "",
    );
    expect(status).toBe(1);
    expect(err).toMatch(new RegExp(`second: .*${why}`));
    expect(existsSync(file)).toBe(false);
  }
});

test("a batch is rendered to one file a puzzle, at the width asked for", () => {
  const file = newPath("p.png");
  addend(`render - -o ${file} --width 333 --answer`, generate("trails --count 2").out);
  expect(readdirSync(dirname(file))).toEqual(["a", "p-001.png", "p-002.png"]);
  expect(readFileSync(file.replace(".png", "-002.png")).readUInt32BE(16)).toBe(333);
});
