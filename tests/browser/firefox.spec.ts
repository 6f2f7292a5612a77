import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { open, tinyKakuro } from "../support/app.ts";
import { firefoxPath } from "../support/browsers.ts";

// Playwright cannot drive a stock Firefox; Puppeteer can.
test("Firefox deals the same dailies, in the table and past it", async ({ page, baseURL }) => {
  test.slow();
  const later = Date.parse("2035-04-01");
  await page.clock.setFixedTime(later);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    for (const address of [
      "#/daily/kakuro/2027-03-14",
      "#/daily/kakuro/2035-03-17",
      "#/daily/trails/2035-03-17",
    ]) {
      const tab = await firefox.newPage();
      await tab.evaluateOnNewDocument((time) => {
        Date.now = () => time;
      }, later);
      await tab.goto(baseURL + address);
      await tab.waitForSelector("[role=grid]");
      await page.goto("about:blank");
      await open(page, address);
      expect(await tab.evaluate(() => location.href)).toBe(page.url());
    }
  } finally {
    await firefox.close();
  }
});

test("Firefox files a game, and opens it again", async ({ baseURL }) => {
  test.slow();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    const tab = await firefox.newPage();
    await tab.goto(baseURL + tinyKakuro);
    await tab.waitForSelector("[role=grid]");
    await tab.keyboard.press("1");
    await tab.click("[aria-label='Back to Today']");
    await tab.waitForFunction(() => localStorage.getItem("addend.shelved"));
    await tab.reload();
    await (await tab.waitForSelector(".carry-on a")).click();
    await tab.waitForSelector("[role=grid]");
    expect(await tab.$eval(".white", (cell) => cell.textContent)).toBe("1");
  } finally {
    await firefox.close();
  }
});
