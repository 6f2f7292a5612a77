import { expect, test } from "vitest";
import { loadEngine } from "../../wasm/node.ts";
import { addend, scratchFile } from "../support/addend.ts";

const made = (options) => addend(`generate ${options} --json`).lines;
const book = (lines) =>
  addend(
    ["book", "-", "-o", scratchFile("b.pdf")],
    lines.map((line) => JSON.stringify(line)).join("\n"),
  );
const digitsOf = ({ kind, grid, answer }) => (kind === "trails" ? grid : answer).flat();

function greatestLikeness(ones, others) {
  const share = (one, other) =>
    one.filter((digit, cell) => digit && digit === other[cell]).length / one.filter(Boolean).length;
  return Math.max(...ones.map((one, index) => share(digitsOf(one), digitsOf(others[index]))));
}

test.each([
  ["kakuro", "--level hard", "--level expert"],
  ["kakuro", "--level any", "--level hard"],
  ["kakuro", "--givens 10", "--givens 20"],
  ["kakuro", "--level hard --max-run 8", "--level hard --max-run 9"],
  ["kakuro", "--level any", "--level any --givens minimal"],
  ["trails", "--level hard", "--level expert"],
  ["trails", "--level any", "--level expert"],
])("one seed makes unrelated %s with %s and with %s", (game, ...choices) => {
  const [ones, others] = choices.map((choice) => made(`${game} ${choice} --seed vol1 --count 100`));
  expect(greatestLikeness(ones, others)).toBeLessThan(0.5);
});

test("a book stops at a near twin, however turned", () => {
  const [{ grid, answer }] = made("kakuro --size 9x9 --seed twin");
  const turned = (rows) => rows[0].map((_, col) => rows.map((cells) => cells[col]));
  // An answer with no sums stands for the puzzle that has it.
  const asText = (rows) =>
    rows.map((digits) => digits.map((digit) => digit || "#").join(" ")).join("\n");
  const nudged = answer.flatMap((digits, row) =>
    digits.flatMap((digit, col) =>
      digit > 1 ? asText(turned(answer.with(row, digits.with(col, digit - 1)))) : [],
    ),
  );
  const sound = addend("solve - --json", nudged.join("\n\n")).lines.findIndex(
    ({ status }) => status === "unique",
  );
  const [twin] = addend("convert - --to json", nudged[sound]).lines;
  expect(
    book([
      { id: "first", grid },
      { id: "second", ...twin },
    ]),
  ).toMatchObject({
    status: 1,
    err: expect.stringMatching(/second: .*near twin of first.*differ in only/),
  });
});

test.each([
  "4x4 --level easy --count 30",
  "4x4 --level easy,medium --count 200",
  "5x5 --level easy --count 200",
])("a batch of %s goes into a book", (order) => {
  for (const seed of [1, 2, 3, 4, 5])
    expect(book(made(`kakuro --size ${order} --seed ${seed}`)).err).toBe("");
});

test("a small series says when it has no new puzzle, and stops", () => {
  const layout = scratchFile("layout.txt", "# # #\n# . .\n# . .\n");
  const run = addend(`generate kakuro --layout ${layout} --level any --seed s --count 5000 --json`);
  const puzzles = run.lines.slice(0, -1);
  expect(run.status).toBe(1);
  expect(run.lines.at(-1).error.message).toContain(`ends after ${puzzles.length} puzzles`);
  expect(book(puzzles).status).toBe(0);
  expect(addend("generate kakuro --size 5x5 --start 1000000").err).toContain("a million");
});

test("a small puzzle is the same from any start, on any threads and in JavaScript", async () => {
  const order = "kakuro --size 4x4 --level easy --seed s";
  const all = made(`${order} --count 400 --jobs 1`);
  expect(new Set(all.map(({ grid }) => String(grid))).size).toBe(400);
  expect(made(`${order} --count 400 --jobs 3`)).toEqual(all);
  expect(made(`${order} --start 350 --count 50`)).toEqual(all.slice(350));
  const engine = await loadEngine();
  for (const index of [399, 200, 201])
    expect(
      engine("generate_kakuro", { rows: 4, cols: 4, level: "easy", seed: "s", index }),
    ).toMatchObject(all[index]);
});

test("so is a small Trails board", async () => {
  const order = "trails --size 5x5 --target 10 --level easy --seed s";
  const all = made(`${order} --count 60`);
  expect(made(`${order} --start 50 --count 10`)).toEqual(all.slice(50));
  const engine = await loadEngine();
  expect(
    engine("generate_trails", {
      rows: 5,
      cols: 5,
      target: 10,
      level: "easy",
      seed: "s",
      index: 59,
    }),
  ).toMatchObject(all[59]);
});

test("--start is refused with a list of levels", () => {
  expect(addend("generate kakuro --level easy,hard --start 2 --count 2")).toMatchObject({
    status: 2,
    out: "",
    err: expect.stringContaining("--start cannot go with a list of levels"),
  });
});

test("the dailies past the table are as they were", () => {
  const code = (game) =>
    addend("convert - --to link", addend(`daily ${game} --date 2031-05-17`).out).out.trim();
  expect([code("kakuro"), code("trails")]).toEqual([
    "addend:#/play/k1.9x9.__p0t0c0q0q0g0__0G------__ww------_0s---vd--F0r00g--0m--0q--0j--xc--qc--__nm--px---_0M------__0L------_Y",
    "addend:#/play/t1.7x7.18.3.4942971753349816161212981273916816379347471872925",
  ]);
});
