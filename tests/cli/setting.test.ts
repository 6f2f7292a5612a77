import { expect, test } from "vitest";
import { addend, scratchFile } from "../support/addend.ts";

const made = (options, input) => addend(`generate ${options} --json`, input).lines;
const asFile = (lines) =>
  scratchFile("earlier.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"));

test.each(["round", "diamond", "heart", "ring"])(
  "a %s keeps its outline in every form",
  (shape) => {
    const options = `kakuro --shape ${shape} --level easy --seed s --count 2`;
    const puzzles = made(options).map(({ kind, grid, outline }) => ({ kind, grid, outline }));
    expect(puzzles[0].outline).toBe(true);
    const drawn = addend(`generate ${options}`).out;
    expect(drawn.split("\n")[1]).toMatch(/^ +┏/);
    for (const text of [
      drawn,
      drawn.replaceAll("\n", "\r\n"),
      addend("convert - --to link", drawn).out,
    ])
      expect(addend("convert - --to json", text).lines).toEqual(puzzles);
    expect(addend("convert - --to csv", drawn).err).toContain("no outline");
  },
);

test("a picture has nothing in the corner outside a shape", () => {
  const [heart] = made("kakuro --shape heart --seed s");
  const patches = (puzzle) =>
    addend("render - -o -", JSON.stringify(puzzle))
      .out.match(/fill="#d0d0d0" d="(.*?)"/)[1]
      .split("z");
  const [corner, ...others] = patches({ grid: heart.grid });
  expect(patches(heart)).not.toContain(corner);
  expect(others).toEqual(expect.arrayContaining(patches(heart)));
});

test("sizes rise through a batch, and each must suit its levels", () => {
  const batch = made("kakuro --size 9x9,5x5 --level easy,expert --count 4");
  expect(batch.map(({ grid, level }) => `${grid.length} ${level}`)).toEqual([
    "5 easy",
    "5 easy",
    "9 expert",
    "9 expert",
  ]);
  expect(addend("generate kakuro --size 5x5,9x9 --level expert --count 4").err).toContain("5x5");
  expect(addend("generate trails --size 5,6 --start 1").err).toContain("list of sizes");
});

test.each(["kakuro --size 9x9", "kakuro --size 5x5", "trails"])(
  "%s leaves out earlier volumes",
  (game) => {
    const options = `${game} --seed same --count 6`;
    const first = made(options);
    const second = made(`${options} --exclude ${asFile(first)}`);
    const third = made(
      `${options} --exclude ${asFile(first)} --exclude ${asFile(second)} --jobs 1`,
    );
    expect(new Set([...first, ...second, ...third].map(({ code }) => code)).size).toBe(18);
    expect(addend(`generate ${options} --exclude missing.txt`).status).toBe(2);
  },
);

test("a turned copy of an earlier puzzle is left out too", () => {
  const [{ answer, code }] = made("kakuro --seed twin");
  const turned = answer[0].map((_, col) => answer.map((row) => row[col] || "#").join(" "));
  expect(made("kakuro --seed twin --exclude -", turned.join("\n"))[0].code).not.toBe(code);
});

test("--layout points to --draft when it drops digits", () => {
  const text = "# # # #\n# . 7 #\n# . . .\n# # . .\n";
  expect(addend("generate kakuro --layout -", text)).toMatchObject({
    status: 0,
    err: expect.stringContaining("--draft"),
  });
  expect(made("kakuro --draft -", text)[0].answer[1][2]).toBe(7);
});

test("every Kakuro size at the edge of the offers is made, and the next is refused", () => {
  for (const { level, smallest_side: side, other_sizes } of addend("offers --json").lines[0]
    .kakuro) {
    const status = (rows, cols) =>
      addend(`generate kakuro --level ${level} --size ${rows}x${cols} --seed o`).status;
    for (const size of [[side, side], [side, side + 1], ...other_sizes])
      expect(status(...size)).toBe(0);
    expect(status(side - 1, side)).toBe(1);
  }
});
