import { expect, test } from "@playwright/test";
import {
  answerOn,
  button,
  cell,
  chosen,
  fromMenu,
  giveUp,
  open,
  phone,
  press,
  talk,
  tinyKakuro,
} from "../support/app.ts";

test("a game is won by keyboard alone", async ({ page }) => {
  await open(page, "#/deal/kakuro/7x7/medium/keys");
  const answer = await answerOn(page);
  const seen = new Set();
  const ways = [
    ["Left", "Right"],
    ["Right", "Left"],
    ["Up", "Down"],
    ["Down", "Up"],
  ];
  let left = answer.flat().filter(Boolean).length;
  async function walk([row, col]) {
    seen.add(`${row},${col}`);
    await press(page, String(answer[row][col]));
    left -= 1;
    for (const [there, back] of ways) {
      if (left === 0) return;
      await press(page, there);
      const next = await chosen(page);
      if (String(next) === `${row},${col}`) continue;
      if (!seen.has(String(next))) await walk(next);
      await press(page, back);
    }
  }
  await walk(await chosen(page));
  await expect(talk(page)).toContainText("Solved");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a full grid says why it is not a win, and is then won by touch alone", async ({ page }) => {
    await open(page, "#/deal/kakuro/5x5/easy/touch");
    const digits = (await answerOn(page)).flat().filter(Boolean);
    const put = async (index, digit) => {
      await page.locator(".white").nth(index).tap();
      await page.locator(".pad").getByText(String(digit)).tap();
    };
    for (const [index, digit] of digits.entries())
      await put(index, index ? digit : (digit % 9) + 1);
    await expect(talk(page)).toContainText("Every cell is filled, but");
    await put(0, digits[0]);
    await expect(talk(page)).toContainText("Solved");
  });

  test("a first visit reaches a puzzle in one tap", async ({ page }) => {
    await page.goto("");
    await page.getByRole("link", { name: /^Kakuro #/ }).tap();
    await expect(page.getByRole("grid")).toBeVisible();
  });

  test("a 9x9 and its pad fit without scrolling", async ({ page }) => {
    await open(page, "#/deal/kakuro/9x9/hard/fit");
    for (const part of [cell(page, [0, 0]), cell(page, [8, 8]), button(page, "Hint")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect((await cell(page, [1, 1]).boundingBox()).width).toBeGreaterThan(34);
  });

  test("a 30x30 has readable cells, follows the chosen one and shows its sums", async ({
    page,
  }) => {
    await open(page, "#/deal/kakuro/30x30/easy/zoom");
    await press(page, `${"Down Right ".repeat(25)}Right`);
    await expect(page.locator(":focus")).toBeInViewport({ ratio: 1 });
    expect((await cell(page, [1, 1]).boundingBox()).width).toBeGreaterThanOrEqual(28);
    await expect(page.getByRole("group", { name: /\d+ across/ })).toBeInViewport();
    await button(page, "Zoom out").tap();
    await expect(cell(page, [0, 0])).toBeInViewport();
    await expect(cell(page, [29, 29])).toBeInViewport();
  });
});

test("the form offers only what can be made, and the address becomes the puzzle", async ({
  page,
}) => {
  await page.goto("#/new/kakuro");
  await page.getByLabel("5×5").check();
  await expect(page.getByLabel("Master")).toBeDisabled();
  await page.getByLabel("12×12").check();
  await page.getByLabel("Easy").check();
  await page.getByLabel("Starter digits").check();
  await button(page, "Play").click();
  await expect(page).toHaveURL(/#\/play\/k1\.12x12\./);
  const whites = await page.locator(".white").count();
  await expect(page.getByRole("gridcell", { name: /^given/ })).toHaveCount(Math.round(whites / 4));
  await page.goto("#/deal/kakuro/5x5/master");
  await expect(page.getByRole("alert")).toContainText("7x7");
});

test("right sums with repeated digits are refused with a reason", async ({ page }) => {
  await open(page, "#/play/k1.3x3._d0d00d--0d--Y");
  await press(page, "2 Right 2 Down 2 Left 2");
  await expect(talk(page)).toContainText("has 2 twice");
});

for (const [one, other] of ["13", "31"])
  test(`a grid with two answers accepts the one that starts with ${one}`, async ({ page }) => {
    await open(page, "#/play/k1.3x3._d0d00d--0d--Y");
    await press(page, `${one} Right ${other} Down ${one} Left ${other}`);
    await expect(talk(page)).toContainText("Solved");
  });

test("a cell tells its place, its notes and its sums; undo and redo follow", async ({ page }) => {
  await open(page, tinyKakuro);
  await fromMenu(page, "Fill in all notes");
  await cell(page, [1, 2]).click();
  const label = page.locator("[aria-selected]");
  await expect(label).toHaveAccessibleName(
    "notes 1 2, row 2, column 3, 3 across in 2 cells, 3 down in 2 cells",
  );
  await press(page, "n 2 5 n 2 u");
  await expect(label).toHaveAccessibleName(/^notes 1 5,/);
  await press(page, "Control+y");
  await expect(label).toHaveAccessibleName(/^2,/);
  await press(page, "2");
  await expect(label).toHaveAccessibleName(/^empty,/);
});

test("a hint comes in three presses, after any wrong digit", async ({ page }) => {
  await open(page, tinyKakuro);
  await press(page, "2");
  await button(page, "Check").click();
  await expect(cell(page, [1, 1])).toHaveAccessibleName(/wrong/);
  await button(page, "Go back to before the first").click();
  await button(page, "Hint").click();
  await expect(talk(page)).toContainText("Look at");
  await button(page, "Why").click();
  await expect(talk(page)).toContainText("3 across");
  await expect(page.getByText("0 of 4 filled")).toBeHidden();
  await button(page, "Apply").click();
  await expect(page.getByText("1 of 4 filled")).toBeVisible();
});

test("giving up shows the answer and is no win", async ({ page }) => {
  await open(page, tinyKakuro);
  await giveUp(page);
  await expect(page.locator(".white")).toHaveText(["1", "2", "3", "1"]);
  await page.goto("#/statistics");
  await expect(page.getByText("Solve a puzzle, and your times")).toBeVisible();
});

test("a large grid pans to a hint", async ({ page }) => {
  await page.setViewportSize(phone.viewport);
  await open(page, "#/deal/kakuro/30x30/easy/far");
  await page.locator(".white").last().click();
  await press(page, "h");
  await expect(page.locator("td[data-hinted]").first()).toBeInViewport();
});

test("a puzzle too small to be made leads on to the form", async ({ page }) => {
  await open(page, "#/play/k1.3x4._d0c0_0c--_0d--_Y");
  await giveUp(page);
  await expect(page.getByRole("link", { name: "Another like it" })).toHaveAttribute(
    "href",
    "#/new/kakuro",
  );
});
