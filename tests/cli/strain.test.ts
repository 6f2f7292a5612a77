import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { command, scratchFile } from "../support/addend.ts";
import { looseGrid } from "../support/grids.ts";

/** Runs a shell line, in which `addend` has 512 MB. The status is that of the last `addend`. */
function strained(line, input = "") {
  const script = `addend() { (ulimit -v 524288; exec ${command} "$@"); }; ${line}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { input, encoding: "utf8" });
  return { status, said: stdout + stderr };
}

test.each([
  ["a grid past the limit", "addend solve -", `${"# ".repeat(129)}\n`.repeat(129), 2, "128x128"],
  ["a line of 1 GB", "head -c 1G /dev/zero | tr '\\0' 1 | addend solve -", "", 2, "limit of 1 MB"],
  [
    "JSON nested 100,000 deep",
    "addend solve -",
    `{"grid":${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
    2,
    "is an array",
  ],
  [
    "long rows, and many short lines",
    "addend solve -",
    `${"1 ".repeat(2e5)}\n`.repeat(2) + "a b\n".repeat(4e4),
    2,
    "list of clues",
  ],
  [
    "a line of many objects",
    "addend solve - 2>&1 | tail -n 1; exit $PIPESTATUS",
    Array.from({ length: 5e4 }, (_, index) => `{key${index.toString(36)}}`).join(""),
    2,
    "not valid JSON",
  ],
  [
    "a line of many links",
    "addend solve - 2>&1 | tail -n 1; exit $PIPESTATUS",
    "addend:#/play/k1 ".repeat(4e4),
    2,
    "damaged",
  ],
  ["nothing but brackets", "addend solve -", "[".repeat(1e5), 2, "no puzzle"],
  ["a binary file", `addend solve ${command}`, "", 2, "not UTF-8 text"],
  ["an empty file", "addend solve /dev/null", "", 2, "no puzzle"],
  [
    "a loose 128x128 grid",
    "addend solve - --json | cut -c 1-30; exit $PIPESTATUS",
    looseGrid(128),
    1,
    /"multiple"|"unknown"/,
  ],
  [
    "a 12x12 board of 1s",
    "addend solve -",
    "111111111111\n".repeat(12),
    1,
    /more than one|undecided|budget/,
  ],
  ["a full disk", "addend generate kakuro --count 9999 >/dev/full", "", 1, "No space left"],
  [
    "a book on a full disk",
    "addend daily kakuro | addend book - -o /dev/full",
    "",
    1,
    "No space left",
  ],
  [
    "a closed pipe",
    "addend generate kakuro --count 99999999 | head -n 1; exit $PIPESTATUS",
    "",
    141,
    /^Kakuro[^\n]*\n$/,
  ],
  ["many threads", "addend generate kakuro --count 300 --jobs 100 --json | wc -l", "", 0, "300"],
])("%s ends in a message and the right status", (_, line, input, status, message) => {
  const ended = strained(line, input);
  expect(ended.said).toMatch(message);
  expect(ended.status).toBe(status);
});

test("a book that cannot be written whole leaves the old file as it was", () => {
  const file = scratchFile("book.pdf", "old");
  expect(strained(`addend daily kakuro | (ulimit -f 4; addend book - -o ${file})`)).toMatchObject({
    status: 1,
    said: expect.stringContaining("too large"),
  });
  expect(readdirSync(dirname(file))).toEqual(["book.pdf"]);
  expect(readFileSync(file, "utf8")).toBe("old");
});

test("Ctrl-C leaves whole lines and whole files", async () => {
  const folder = dirname(scratchFile("a.svg", "</svg>\n"));
  const maker = spawn(command, "generate kakuro --count 99999999 --json".split(" "));
  const drawer = spawn(command, ["render", "-", "-o", `${folder}/p.svg`, "--json"], {
    stdio: [maker.stdout],
  });
  let out = "";
  drawer.stdout.on("data", (bytes) => {
    out += bytes;
    if (out.length > 5000 && !drawer.killed) drawer.kill("SIGINT");
  });
  expect((await once(drawer, "close"))[1]).toBe("SIGINT");
  maker.kill();
  expect(out).toMatch(/}\n$/);
  for (const name of readdirSync(folder))
    expect(name + readFileSync(`${folder}/${name}`, "utf8")).toMatch(/^[\w-]+\.svg<[\s\S]*svg>\n$/);
});
