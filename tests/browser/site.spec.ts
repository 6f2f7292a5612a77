import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { button, open, press, talk, tinyKakuro } from "../support/app.ts";

/** A copy of the site at the root of a host of its own. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  site: async ({}, use, info) => {
    const outDir = info.outputPath("site");
    cpSync("web/dist", outDir, { recursive: true });
    const server = await preview({
      configFile: false,
      appType: "mpa",
      build: { outDir },
      preview: { host: "127.0.0.1", port: 4830 + info.parallelIndex },
    });
    await use({ folder: outDir, address: server.resolvedUrls.local[0] });
    await server.close();
  },
});

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** As in a real release, the worker and the engine get new names and the old files go. */
async function release(page, { folder }) {
  const assets = readdirSync(`${folder}/assets`);
  const renamed = (text) => text.replace(/(worker|engine)-[\w-]{8}\./g, "$1-00000000.");
  for (const name of [
    "sw.js",
    ...assets.filter((one) => one.endsWith(".js")).map((one) => `assets/${one}`),
  ]) {
    const text = renamed(readFileSync(`${folder}/${name}`, "utf8"));
    writeFileSync(`${folder}/${name}`, text.replaceAll("revision:null", 'revision:"2"'));
  }
  for (const name of assets)
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise(requestAnimationFrame);
  });
}

test("an update on the first visit waits until the game is left, and keeps it", async ({
  page,
  site,
}) => {
  await open(page, site.address + tinyKakuro);
  await controlled(page);
  await press(page, "1");
  await release(page, site);
  await press(page, "Right 2");
  await expect(button(page, "Update")).toBeHidden();
  await page.getByRole("link", { name: "Back to Today" }).click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.getByRole("link", { name: /Kakuro 3×3.*50%/ })).toBeVisible();
  await expect(button(page, "Update")).toBeHidden();
});

test("an update in one tab leaves a game in another as it is, hints and all", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.address);
  await controlled(page);
  await page.reload();
  const playing = await context.newPage();
  const workers = [];
  playing.on("worker", (worker) => workers.push(worker.url()));
  await open(playing, site.address + tinyKakuro);
  await button(playing, "Notes").click();
  await release(page, site);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();

  // Asking again before the answer comes starts a new worker, from the old release's files.
  await button(playing, "Check").evaluate((check) => [check.click(), check.click()]);
  await expect(talk(playing)).toContainText("Every digit so far is right");
  expect(workers).toHaveLength(3);
  await expect(button(playing, "Notes")).toHaveAttribute("aria-pressed", "true");
  await playing.getByRole("link", { name: "Back to Today" }).click();
  await Promise.all([playing.waitForEvent("load"), button(playing, "Update").click()]);
});

test("the host's other pages stay its own, and the app's address works offline", async ({
  page,
  context,
  site,
}) => {
  writeFileSync(`${site.folder}/about.html`, "<h1>About us</h1>");
  await page.goto(site.address);
  await controlled(page);
  await page.goto(`${site.address}about.html`);
  await expect(page.getByRole("heading")).toHaveText("About us");
  await context.setOffline(true);
  await open(page, `${site.address}?from=chat${tinyKakuro}`);
});

/** As a browser would be that does not know the CSS `name`. */
const withoutCss = (page, name) =>
  page.route(/\/$|\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll(`${name}(`, "unknown("),
    });
  });

test("a board has its size without round()", async ({ page }) => {
  await withoutCss(page, "round");
  await open(page, "#/deal/kakuro/9x9/easy");
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(600);
});

for (const [lack, takeAway] of Object.entries({
  "color-mix()": (page) => withoutCss(page, "color-mix"),
  WebAssembly: (page) => page.addInitScript(() => delete window.WebAssembly),
}))
  test(`a browser without ${lack} is told that it is too old`, async ({ page }) => {
    await takeAway(page);
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText(/too old.*Chrome or\s+Edge 111/s);
    await expect(page.getByText(/reload|Today/)).toHaveCount(0);
  });

test("a first visit loads at most 700 KB gzipped in order to play", async ({
  page,
  context,
  baseURL,
}) => {
  const files = new Set();
  context.on("request", (request) =>
    files.add(
      new URL(request.url()).pathname.slice(new URL(baseURL).pathname.length) || "index.html",
    ),
  );
  await open(page, "#/deal/kakuro/9x9/easy");
  await controlled(page);
  const bytes = [...files].map((name) => gzipSync(readFileSync(`web/dist/${name}`)).length);
  expect([...files].join()).toContain(".wasm");
  expect(bytes.reduce((sum, one) => sum + one)).toBeLessThanOrEqual(700_000);
});
