import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { open } from "../support/app.ts";
import { firefoxPath } from "../support/browsers.ts";

// Playwright cannot drive a stock Firefox; Puppeteer can.
test("Firefox deals the same dailies, in the table and past it", async ({ page, baseURL }) => {
  test.slow();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    for (const address of [
      "#/daily/kakuro/2027-03-14",
      "#/daily/kakuro/2035-03-17",
      "#/daily/trails/2035-03-17",
    ]) {
      const tab = await firefox.newPage();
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
