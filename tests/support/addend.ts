import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const command = "build/native/addend";

export function addend(words, input = "") {
  const args = typeof words === "string" ? words.split(" ") : words;
  const run = spawnSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return {
    status: run.status,
    out: run.stdout,
    err: run.stderr,
    get lines() {
      return run.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}

export function scratchFile(name, text = "") {
  const path = join(mkdtempSync(join(tmpdir(), "addend-")), name);
  writeFileSync(path, text);
  return path;
}
