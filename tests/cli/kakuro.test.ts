import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { addend, command, scratchFile } from "../support/addend.ts";

const square = (a, b, c, d) => `# ${a}\\ ${b}\\\n\\${c} . .\n\\${d} . .\n\n`;
const unique = square(4, 3, 3, 4);
const multiple = square(5, 5, 5, 5);
const none = square(4, 4, 4, 5);

test("solve reports each puzzle in order, and the highest status wins", () => {
  expect(addend("solve -", unique).status).toBe(0);
  const run = addend("solve - --json --count-answers --timing", unique + multiple + none);
  expect(run.status).toBe(1);
  expect(run.lines).toMatchObject([
    {
      status: "unique",
      answers: 1,
      answer: [
        [0, 0, 0],
        [0, 1, 2],
        [0, 3, 1],
      ],
    },
    { status: "multiple", answers: 4, answers_exact: true },
    { status: "none", answers: 0 },
  ]);
  expect(run.lines[0].micros).toBeGreaterThan(0);
  expect(addend("solve - --json --limit 3", multiple).lines).toMatchObject([
    { answers: 3, answers_exact: false },
  ]);
  expect(addend("solve - --json --budget 0", multiple).lines).toEqual([
    { status: "unknown", kind: "kakuro" },
  ]);
});

test("a bad puzzle or file is named and does not stop the batch", () => {
  const bad = scratchFile("bad.txt", unique.replace(".", "q") + unique);
  const run = addend(["solve", bad, "no-such-file", scratchFile("empty.txt"), "-"], none);
  expect(run.status).toBe(2);
  expect(run.err).toContain('bad.txt: line 2: row 2, column 2 is "q"');
  expect(run.err).toContain("no-such-file: cannot open");
  expect(run.err).toContain("empty.txt: there is no puzzle");
  expect(run.out).toMatch(/one answer[\s\S]*no answer/);
  expect(addend("solve - --json", '{"id": "x", "grid": []}').lines).toMatchObject([
    { id: "x", error: { code: "unreadable" } },
  ]);
});

test("a puzzle of a series is the same wherever the batch starts", () => {
  const order = "generate kakuro --size 7x9 --seed s --json";
  const all = addend(`${order} --count 200`).lines;
  expect(all.map((line) => line.index)).toEqual([...all.keys()]);
  expect(addend(`${order} --start 150 --count 2`).lines).toEqual(all.slice(150, 152));
});

test("what generate draws and what convert writes read back as the same puzzles", () => {
  const order = "generate kakuro --size 6x8 --seed s --count 3";
  const grids = (text) => addend("convert - --to json", text).lines.map((line) => line.grid);
  const json = addend(`${order} --json`);
  const expected = json.lines.map((line) => line.grid);
  expect(grids(addend(order).out)).toEqual(expected);
  expect(grids(addend("convert - --to text", json.out).out)).toEqual(expected);
});

test("layouts are filled in turn", () => {
  const file = scratchFile("layouts.txt", `${unique}# # # #\n# . . .\n# . . .\n`);
  const run = addend([
    "generate",
    "kakuro",
    "--level",
    "any",
    "--layout",
    file,
    "--count",
    "3",
    "--json",
  ]);
  expect(run.lines.map((line) => line.grid[0].length)).toEqual([3, 4, 3]);
});

test("a list of levels rises through the batch, and grade agrees with each", () => {
  const made = addend("generate kakuro --size 8x8 --level hard,easy,master --count 6 --json");
  const expected = ["easy", "easy", "hard", "hard", "master", "master"];
  expect(made.lines.map((line) => line.level)).toEqual(expected);
  expect(addend("grade - --json", made.out).lines).toMatchObject(
    made.lines.map(({ level, score }) => ({ level, score })),
  );
  expect(addend("explain -", made.out).out.match(/Solved/g)).toHaveLength(6);
});

test("hint, explain and grade say so when there is not one answer", () => {
  expect(addend("hint - --json", multiple)).toMatchObject({
    status: 0,
    lines: [{ nothing_forced: true }],
  });
  expect(addend("explain - --json", multiple)).toMatchObject({
    status: 1,
    lines: [{ status: "multiple", steps: [] }],
  });
  expect(addend("grade - --json", multiple + none)).toMatchObject({
    status: 1,
    lines: [{ status: "multiple", level: "beyond" }, { error: { code: "no_answer" } }],
  });
});

test("wrong usage exits with 2, and what cannot be made with 1", () => {
  for (const words of [
    "solve",
    "frobnicate",
    "generate kakuro --size big",
    "generate kakuro --count -1",
    "combos 3",
  ])
    expect(addend(words).status, words).toBe(2);
  for (const words of ["--size 4x5", "--size 129x129", "--budget 1", "--size 6x9 --level expert"])
    expect(addend(`generate kakuro ${words}`).status, words).toBe(1);
});

test("combos lists the sets", () => {
  expect(addend("combos 2 10 --without 1,2 --json").lines[0].sets).toEqual([
    [3, 7],
    [4, 6],
  ]);
  expect(addend("combos 2 18").out).toContain("must be 3 to 17");
});

test("a program can feed puzzles one at a time", async () => {
  const child = spawn(command, ["solve", "-", "--json"]);
  for (const id of [1, 2, 3]) {
    child.stdin.write(
      `${JSON.stringify({
        id,
        grid: [
          ["#", "4\\"],
          ["\\4", "."],
        ],
      })}\n`,
    );
    expect(JSON.parse((await once(child.stdout, "data"))[0]).id).toBe(id);
  }
  child.stdin.end();
  expect((await once(child, "exit"))[0]).toBe(0);
});

test("Ctrl-C leaves whole lines", async () => {
  const child = spawn(command, "generate kakuro --count 100000000 --json".split(" "));
  let out = "";
  child.stdout.on("data", (bytes) => {
    if (out.length <= 200_000 && out.length + bytes.length > 200_000) child.kill("SIGINT");
    out += bytes;
  });
  expect((await once(child, "close"))[1]).toBe("SIGINT");
  expect(out.endsWith("}\n")).toBe(true);
});

test("a full disk is reported", () => {
  const run = spawnSync("sh", ["-c", `${command} generate kakuro > /dev/full`], {
    encoding: "utf8",
  });
  expect(run.status).toBe(1);
  expect(run.stderr).toContain("cannot write");
});
