import { spawnSync } from "node:child_process";
import { chmodSync, linkSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { addend, command, scratchFile } from "../support/addend.ts";

const puzzle = readFileSync("examples/puzzle.txt", "utf8");

/** A new folder in which each of the `names` holds the puzzle. */
function folderWith(...names) {
  const cwd = dirname(scratchFile("in.txt", puzzle));
  for (const name of names) writeFileSync(`${cwd}/${name}`, puzzle);
  const run = (line) =>
    spawnSync("bash", ["-c", `${resolve(command)} ${line}`], { cwd, encoding: "latin1" });
  return { cwd, run, text: (name) => readFileSync(`${cwd}/${name}`, "latin1") };
}

test.each([
  ["book in.txt -o in.txt", "in.txt", "is an input too"],
  ["book a.pdf -o ./a.pdf", "a.pdf", "is an input too"],
  ["book - -o a.pdf < a.pdf", "a.pdf", "is an input too"],
  ["book in.txt -o soft.pdf", "in.txt", "is an input too"],
  ["book in.txt -o hard.pdf", "hard.pdf", "is an input too"],
  ["book in.txt --rules a.pdf -o a.pdf", "a.pdf", "is an input too"],
  ["book in.txt -o - >> in.txt", "in.txt", "is an input too"],
  ["render a.svg -o a.svg", "a.svg", "is an input too"],
  ["render in.txt a-002.svg -o a.svg", "a-002.svg", "is an input too"],
  ["book -o a.txt in.txt", "a.txt", "ends in .txt"],
  ["book in.txt -o a.svg", "a.svg", "ends in .svg"],
  ["book in.txt -o new.webp", "in.txt", "ends in .webp"],
  ["book -o a.kakuro in.txt", "a.kakuro", "is not a PDF"],
  ["render in.txt -o a.svg --to png", "a.svg", "--to is png"],
])("`%s` is refused, and leaves %s alone", (line, name, why) => {
  const { cwd, run, text } = folderWith("a.pdf", "a.svg", "a-002.svg", "a.txt", "a.kakuro");
  symlinkSync("in.txt", `${cwd}/soft.pdf`);
  linkSync(`${cwd}/in.txt`, `${cwd}/hard.pdf`);
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  expect(text(name)).toBe(puzzle);
});

test.each(["book", "render"])(
  "%s keeps a file's mode, and does not replace a read-only one",
  (name) => {
    const { cwd, run, text } = folderWith("a.pdf");
    chmodSync(`${cwd}/a.pdf`, 0o444);
    expect(run(`${name} in.txt -o a.pdf`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("read-only"),
    });
    expect(text("a.pdf")).toBe(puzzle);
    chmodSync(`${cwd}/a.pdf`, 0o600);
    expect(run(`${name} in.txt -o a.pdf`).status).toBe(0);
    expect(text("a.pdf")).toMatch(/^%PDF/);
    expect(statSync(`${cwd}/a.pdf`).mode & 0o777).toBe(0o600);
  },
);

test.each([
  ["book in.txt", "-o -", "a.pdf"],
  ["book in.txt", "-o - --json", "a.pdf"],
  ["book in.txt", "-o /dev/stdout | cat", "a.pdf"],
  ["render in.txt", "-o -", "a.svg"],
  ["render in.txt", "-o - --to png --json", "a.png"],
])("`%s %s` prints the bytes of %s and nothing else", (start, output, name) => {
  const { run, text } = folderWith();
  run(`${start} -o ${name}`);
  expect(run(`${start} ${output}`).stdout === text(name)).toBe(true);
});

test("standard output gets no error, and no second picture", () => {
  const { run } = folderWith();
  for (const line of ["book nowhere.txt -o - --json", "render in.txt in.txt -o -"])
    expect(run(line)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/open|batch/),
    });
});

test("no control character of an id, a seed or a cell reaches the terminal", () => {
  const text = "Ünï€\u009b2J\u0085\u007f\u001b";
  const grid = [
    ["#", "4\\"],
    ["\\4", "."],
  ];
  const input = `${JSON.stringify({ id: text, grid })}\n${JSON.stringify({ grid: [[text]] })}`;
  for (const words of [
    ["solve", "-"],
    ["generate", "trails", "--seed", text],
  ])
    for (const json of [[], ["--json"]]) {
      const { out, err } = addend([...words, ...json], input);
      expect((out + err).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    }
  expect(addend("solve -", input).out).toContain("Ünï€?2J???:");
  expect(addend("solve - --json", input).lines[0].id).toBe(text);
});
