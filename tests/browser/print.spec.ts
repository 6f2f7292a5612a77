import { expect, test } from "@playwright/test";
import { button, phone } from "../support/app.ts";
import { infoOf } from "../support/pdf.ts";

test("the Print page prints its puzzles and then their answers, and no other page", async ({
  page,
}, info) => {
  await page.goto("#/print");
  await page.getByLabel("Puzzles").fill("9");
  await page.getByLabel("A4").check();
  await expect(page.getByRole("status")).toHaveText("4 pages");
  await page.pdf({ path: info.outputPath("all.pdf"), preferCSSPageSize: true });
  expect(infoOf(info.outputPath("all.pdf"))).toMatchObject({
    pages: 4,
    width: expect.closeTo(595, -1),
  });
  await page.goto("#/print/k1.3x3._d0c00c--0d--Y");
  await expect(page.getByRole("status")).toHaveText("1 page");
});

test("one press on Print takes a count that has just been typed", async ({ page }) => {
  await page.goto("#/print");
  await expect(page.locator(".pages img")).toHaveCount(2);
  await page.evaluate(() => {
    window.print = () => console.log(`printed ${document.images.length}`);
  });
  await page.getByLabel("Answers").uncheck();
  await page.getByLabel("Puzzles").fill("60");
  const printed = page.waitForEvent("console", (said) => said.text().startsWith("printed"));
  await button(page, "Print").click();
  expect((await printed).text()).toBe("printed 15");
});

test("leaving the Print page cancels nothing of the next page's", async ({ page }) => {
  await page.goto("#/print");
  await expect(page.locator(".pages img")).toHaveCount(2);
  await page.goto("#/learn/trails/crowded_cell");
  await button(page, "To the end").click();
  await expect(page.getByRole("status")).toContainText("That leaves one of");
});

test("100 easy 5x5 are printed", async ({ page }) => {
  await page.goto("#/print");
  await page.getByLabel("5×5").check();
  await page.getByLabel("Medium").uncheck();
  await page.getByLabel("Answers").uncheck();
  for (const count of [100, 200]) {
    await page.getByLabel("Puzzles").fill(String(count));
    await page.getByLabel("Puzzles").blur();
    await expect(page.getByRole("status")).toHaveText(`${count / 4} pages`);
  }
});

test("a count that is out of range prints nothing, and says why", async ({ page }) => {
  await page.goto("#/print");
  await page.getByLabel("Puzzles").fill("500");
  await page.getByLabel("Puzzles").blur();
  await expect(page.getByRole("status")).toContainText("from 1 to 200");
  await expect(button(page, "Print")).toBeDisabled();
  await page.getByLabel("Puzzles").fill("4");
  await expect(button(page, "Print")).toBeEnabled();
});

for (const viewport of [phone.viewport, { width: 1280, height: 720 }])
  test(`Print stays under the finger after typing, at a width of ${viewport.width}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto("#/print");
    await expect(page.locator(".pages img")).toHaveCount(2);
    await page.evaluate(() => {
      window.print = () => document.body.setAttribute("data-printed", "");
    });
    await page.getByLabel("Title").fill("Sums");
    await button(page, "Print").evaluate((one) => one.scrollIntoView({ block: "center" }));
    const before = await button(page, "Print").boundingBox();
    await button(page, "Print").click({ delay: 10 });
    await expect(page.locator("[data-printed]")).toBeAttached();
    await expect(button(page, "Print")).toBeInViewport();
    expect((await button(page, "Print").boundingBox()).y).toBeCloseTo(before.y, 0);
  });
