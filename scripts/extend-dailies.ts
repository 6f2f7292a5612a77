// Adds the dailies up to the end of next year to the table: run `make dailies`. It never changes a
// line that is there. A day that has begun keeps the puzzles that `addend daily` gives it; a later
// one gets another Kakuro if its layout has been used within eight weeks.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";

const table = "engine/addend/games/dailies.inc";
const daysBetweenEqualLayouts = 8 * 7;
const millisInADay = 86_400_000;

interface Made {
  level: string;
  grid: number[][];
  answer: number[][];
}

const addend = (...words: string[]): Made =>
  JSON.parse(execFileSync("build/native/addend", [...words, "--json"], { encoding: "utf8" }));

const innerDigits = ({ answer }: Made): string =>
  answer
    .slice(1)
    .flatMap((row) => row.slice(1))
    .join("");

/** The same for a layout however it is turned or flipped. */
function layoutOf(digits: string): string {
  const side = Math.sqrt(digits.length);
  const views = Array.from({ length: 8 }, (_, way) =>
    Array.from(digits, (_, cell) => {
      const place = [Math.floor(cell / side), cell % side];
      const [row = 0, col = 0] = way & 4 ? place.reverse() : place;
      const source = (way & 1 ? side - 1 - row : row) * side + (way & 2 ? side - 1 - col : col);
      return digits[source] === "0" ? "#" : ".";
    }).join(""),
  );
  return views.sort()[0] ?? "";
}

const layouts = readFileSync(table, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => layoutOf(line.split('"')[1] ?? ""));

function kakuroOn(date: string, hasBegun: boolean): Made {
  let made = addend("daily", "kakuro", "--date", date);
  const recent = layouts.slice(-daysBetweenEqualLayouts);
  const like = ["--size", String(made.answer.length), "--level", made.level];
  for (let again = 1; !hasBegun && recent.includes(layoutOf(innerDigits(made))); again++)
    made = addend("generate", "kakuro", ...like, "--seed", `${date}/${again}`);
  return made;
}

const end = Date.UTC(new Date().getUTCFullYear() + 2, 0, 1);
for (let day = Date.UTC(2026, 0, 1 + layouts.length); day < end; day += millisInADay) {
  const date = new Date(day).toISOString().slice(0, 10);
  const kakuro = kakuroOn(date, day <= Date.now());
  const trails = addend("daily", "trails", "--date", date);
  layouts.push(layoutOf(innerDigits(kakuro)));
  const board = trails.grid.flat().join("");
  appendFileSync(
    table,
    `{{${kakuro.level}, "${innerDigits(kakuro)}"}, {${trails.level}, "${board}"}},\n`,
  );
}
