import { expect, test } from "vitest";
import { addend } from "../support/addend.ts";

test("every command takes a board as rows of digits", () => {
  const board = "9 8 1\n6 6 6\n";
  expect(addend("solve -", board).out).toContain(" 9 ── 8 ── 1");
  expect(addend("check - --json", board).lines).toEqual([
    { status: "unique", problems: [], repairs: [], marked: [], kind: "trails" },
  ]);
  expect(addend("hint - --json", board).lines[0].line).toHaveLength(3);
  expect(addend("explain - --json", board).lines[0].steps.filter((step) => step.line)).toHaveLength(
    2,
  );
  expect(addend("grade - --json", board).lines).toMatchObject([
    { level: "easy", quality: { turns: 0 } },
  ]);
  expect(addend("solve - --target 17 --json", board)).toMatchObject({
    status: 1,
    lines: [{ status: "none" }],
  });
});

test("what generate draws reads back with its rules, and so does plain text", () => {
  const order = "generate trails --size 5x6 --target 15 --seed s --count 3";
  const made = addend(`${order} --json`);
  const read = addend("convert - --to json", addend(order).out).lines;
  expect(made.lines).toMatchObject(read);
  expect(addend("convert - --to json", addend("convert - --to text", made.out).out).lines).toEqual(
    read,
  );
});

test.each([
  ["2027-03-14T11:59:00Z", "2027-03-13"],
  ["2027-03-14T12:00:00Z", "2027-03-14"],
  ["2027-11-07T12:59:00Z", "2027-11-06"],
  ["2027-11-07T13:00:00Z", "2027-11-07"],
])("at %s the daily is that of %s", (at, date) => {
  for (const game of ["kakuro", "trails"])
    expect(addend(`daily ${game} --at ${at} --json`).lines).toEqual(
      addend(`daily ${game} --date ${date} --json`).lines,
    );
});

test("the dailies are numbered from 2026-01-01", () => {
  expect(addend("daily trails --date 2026-02-01 --json").lines).toMatchObject([
    { number: 32, date: "2026-02-01" },
  ]);
  expect(addend("daily trails --date 2025-12-31").status).toBe(1);
  expect(addend("daily trails --date tomorrow").status).toBe(2);
});
