import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { command, scratchFile } from "../support/addend.ts";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const env = { ...process.env, PATH: `${dirname(resolve(command))}:${process.env.PATH}` };

// In a `console` block, "$ " starts a command and what follows it is its output, where "..." stands
// for anything. They run in turn, in a copy of examples/.
test.each(pages)("the commands in %s do what it shows, and its links lead somewhere", (page) => {
  const text = readFileSync(page, "utf8");
  const cwd = dirname(scratchFile("empty"));
  cpSync("examples", cwd, { recursive: true });
  for (const [, block] of text.matchAll(/```console\n([\s\S]*?)```/g))
    for (const [, line, shown] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const allowed = shown ? "1" : "0";
      const out = execSync(`set -o pipefail; (${line}) 2>&1 || test $? -le ${allowed}`, {
        cwd,
        env,
        shell: "bash",
        encoding: "utf8",
      });
      const pattern = shown
        .trim()
        .split(/\s*\.\.\.\s*/)
        .map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
        .join("[\\s\\S]*");
      if (shown) expect(out.trim(), line).toMatch(new RegExp(`^${pattern}$`));
    }
  for (const [, target] of text.matchAll(/\]\((?!http)([^)#]+)/g))
    expect(existsSync(join(dirname(page), target)), target).toBe(true);
});
