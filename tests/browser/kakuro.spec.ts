import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { addend } from "../support/addend.ts";

// Solves what is drawn on the page, so the picture is tested along with the data.
async function answerOn(page) {
  await expect(page.getByRole("grid")).toBeVisible();
  const grid = await page.locator(".board tr").evaluateAll((rows) =>
    rows.map((row) =>
      [...row.cells].map((cell) => {
        const sum = (direction) => cell.querySelector(direction)?.textContent ?? "";
        return cell.matches(".white") ? "." : `${sum(".down")}\\${sum(".across")}`;
      }),
    ),
  );
  const [solution] = addend("solve - --json", JSON.stringify({ grid })).lines;
  expect(solution.status).toBe("unique");
  return solution.answer;
}

test("a game is won by keyboard alone", async ({ page }) => {
  await page.goto("");
  const answer = await answerOn(page);
  const seen = new Set();
  const chosen = () =>
    page.locator(":focus").evaluate((cell) => [cell.parentElement.rowIndex, cell.cellIndex]);
  const ways = [
    ["Left", "Right"],
    ["Right", "Left"],
    ["Up", "Down"],
    ["Down", "Up"],
  ];
  async function walk([row, col]) {
    seen.add(`${row},${col}`);
    await page.keyboard.press(String(answer[row][col]));
    for (const [there, back] of ways) {
      await page.keyboard.press(`Arrow${there}`);
      const next = await chosen();
      if (String(next) === `${row},${col}`) continue;
      if (!seen.has(String(next))) await walk(next);
      await page.keyboard.press(`Arrow${back}`);
    }
  }
  await walk(await chosen());
  await expect(page.getByRole("status")).toContainText("Solved");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a full grid says why it is not a win, and is then won by touch alone", async ({ page }) => {
    await page.goto("");
    const digits = (await answerOn(page)).flat().filter(Boolean);
    const put = async (index, digit) => {
      await page.locator(".white").nth(index).tap();
      await page.getByRole("button", { name: String(digit), exact: true }).tap();
    };
    for (const [index, digit] of digits.entries())
      await put(index, index ? digit : (digit % 9) + 1);
    await expect(page.getByRole("status")).toContainText("Every cell is filled, but");
    await put(0, digits[0]);
    await expect(page.getByRole("status")).toContainText("Solved");
  });
});

test("a new puzzle comes in the chosen size", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("Size").selectOption("12");
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expect(page.locator(".board td")).toHaveCount(144);
});

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("");
    await expect(page.getByRole("grid")).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
