import { expect, test } from "@playwright/test";
import { addend } from "../support/addend.ts";
import { answerOn, button, drag, giveUp, open, phone } from "../support/app.ts";

test.use(phone);

test("a heart keeps its outline through a reload and another like it", async ({ page }) => {
  const corner = page.locator(".board td").first();
  await page.goto("#/new/kakuro");
  await page.getByLabel("Heart").check();
  await button(page, "Play").click();
  await expect(corner).toHaveClass("outside");
  await page.keyboard.press("1");
  await page.reload();
  await expect(corner).toHaveClass("outside");
  await answerOn(page);
  await giveUp(page);
  await expect(page.getByRole("link", { name: "Another like it" })).toHaveAttribute(
    "href",
    "#/deal/kakuro/13x13/medium+heart",
  );
});

test("first steps in Trails are lines of 10 that may be two cells long", async ({ page }) => {
  await page.goto("#/new/trails");
  await page.getByLabel("First steps").check();
  await button(page, "Play").click();
  await expect(page.getByText("add up to 10")).toBeVisible();
  await drag(page, [
    [0, 0],
    [0, 1],
  ]);
  await drag(page, [
    [1, 0],
    [1, 1],
    [1, 2],
  ]);
  await drag(page, [
    [0, 2],
    [0, 3],
    [1, 3],
  ]);
  await button(page, "Play").click();
  await open(page, "#/deal/trails/4x4/easy+first-steps/bonds");
  const [{ answer }] = addend(["solve", page.url(), "--json"]).lines;
  expect(page.url()).toContain("t1.4x4.10.2.");
  for (const line of answer) await drag(page, line);
  await expect(page.getByRole("link", { name: "Another like it" })).toHaveAttribute(
    "href",
    /first-steps$/,
  );
});

test("the Print page makes shapes and first steps", async ({ page }) => {
  await page.goto("#/print");
  await page.getByLabel("Easy").uncheck();
  for (const kind of ["Ring", "First steps"]) {
    await page.getByLabel(kind).check();
    await expect(page.getByRole("status")).toHaveText(/\d pages/);
  }
  await expect(page.getByLabel("Easy")).toBeChecked();
});
