import { appendFileSync, cpSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { preview } from "vite";
import { button, open, press, tinyKakuro } from "../support/app.ts";

test("an update waits until the game is left, and keeps it", async ({ page }, info) => {
  const outDir = info.outputPath("site");
  cpSync("web/dist", outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 4830 },
  });
  await open(page, server.resolvedUrls.local[0] + tinyKakuro);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await expect(page.getByRole("grid")).toBeVisible();
  await press(page, "1");
  appendFileSync(`${outDir}/sw.js`, "\n// The next release.");
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise(requestAnimationFrame);
  });
  await press(page, "Right 2");
  await expect(button(page, "Update")).toBeHidden();
  await page.getByRole("link", { name: "Back to Today" }).click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.getByRole("link", { name: /Kakuro 3×3.*50%/ })).toBeVisible();
  await server.close();
});
