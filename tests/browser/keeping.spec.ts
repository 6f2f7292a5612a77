import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  answerOn,
  button,
  drag,
  fromMenu,
  open,
  press,
  setHidden,
  talk,
  tinyKakuro,
} from "../support/app.ts";

const digits = (page) => page.locator(".white");
const win = (page) => press(page, "1 Right 2 Down 1 Left 3");

test("a game resumes after a reload, with its undo", async ({ page }) => {
  await open(page, tinyKakuro);
  await press(page, "1 Right 2");
  await page.goto("");
  await page.reload();
  await page.getByRole("link", { name: /Kakuro 3×3.*50%/ }).click();
  await expect(digits(page)).toHaveText(["1", "2", "", ""]);
  await press(page, "u");
  await expect(digits(page)).toHaveText(["1", "", "", ""]);
});

test("the app plays offline, and asks no other host for anything", async ({
  page,
  context,
  baseURL,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await open(page, "#/deal/trails/5x5/easy");
  for (const line of await answerOn(page)) await drag(page, line);
  await expect(talk(page)).toContainText("Solved");
  expect(asked.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("a link is shown where the clipboard is denied, and opens in a clean profile", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, "#/deal/kakuro/9x9/hard");
  await fromMenu(page, "Copy a link to this puzzle");
  const friend = await (await browser.newContext()).newPage();
  await open(friend, await page.getByLabel("Text to copy").inputValue());
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Kakuro 9×9, hard");
  expect(await answerOn(friend)).toEqual(await answerOn(page));
  await friend.goto(friend.url().slice(0, -3));
  await expect(friend.getByRole("alert")).toContainText("cut short");
});

test("a daily begun before the reset counts for its own day, and shares no answer", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: new Date("2027-03-14T07:58:00-04:00") });
  await open(page, "#/daily/trails/2027-03-13");
  const [first, ...rest] = await answerOn(page);
  await drag(page, first);
  await page.clock.fastForward("03:00");
  for (const line of rest) await drag(page, line);
  await button(page, "Share").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Addend Trails #437, \w+: solved in 3:\d\d with no hints\.\n\S+#\/daily\/trails\/2027-03-13$/,
  );
  await page.goto("#/");
  await expect(page.getByRole("link", { name: /^Trails #438.*Streak: 1 day.*Play/ })).toBeVisible();
  await page.getByLabel("Trails", { exact: true }).check();
  await expect(page.getByRole("link", { name: /^13 March.*solved/ })).toBeVisible();
});

for (const [before, number] of [
  ["2027-03-14T07:59:00-04:00", 437],
  ["2027-11-07T07:59:00-05:00", 675],
])
  test(`Today turns at 08:00 in New York, from ${before}`, async ({ page }) => {
    await page.clock.install({ time: new Date(before) });
    await page.goto("");
    await expect(page.getByRole("heading", { name: `Kakuro #${number}` })).toBeVisible();
    await page.clock.fastForward("01:01");
    await expect(page.getByRole("heading", { name: `Kakuro #${number + 1}` })).toBeVisible();
  });

test("the timer waits for the first move, and stops while hidden or paused", async ({ page }) => {
  await page.clock.install();
  await open(page, tinyKakuro);
  await page.clock.fastForward("10:00");
  await press(page, "1");
  await page.clock.fastForward("01:00");
  await setHidden(page, true);
  await page.clock.fastForward("10:00");
  await setHidden(page, false);
  await button(page, "Pause").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward("10:00");
  await button(page, "Resume").click();
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
});

test("a damaged save costs only itself, and can be deleted", async ({ page }) => {
  await open(page, tinyKakuro);
  await press(page, "1");
  await page.evaluate(() =>
    localStorage.setItem("addend.game.t1.2x3.18.3.981666", '{"version":1,'),
  );
  await page.goto("#/");
  await button(page, "Delete those").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("link", { name: /Kakuro 3×3/ })).toBeVisible();
});

test("a save from a newer release is kept, and is not offered for deletion", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("addend.game.t1.2x3.18.3.981666", '{"version":99}'),
  );
  await page.goto("");
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  await expect(button(page, "Delete those")).toBeHidden();
  await page.goto("#/play/t1.2x3.18.3.981666");
  await expect(page.getByRole("alert")).toContainText("newer Addend");
});

test("two tabs on one game lose no move", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, tinyKakuro);
  await press(page, "1");
  await expect(digits(other).first()).toHaveText("1");
  await press(other, "Right 2");
  await expect(digits(page)).toHaveText(["1", "2", "", ""]);
});

test("full storage is said aloud, and the export carries the games elsewhere", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, tinyKakuro);
  await win(page);
  await expect(page.getByRole("alert")).toContainText("not saving");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export them").click(),
  ]);
  const elsewhere = await (await browser.newContext({ baseURL })).newPage();
  await elsewhere.goto("#/settings");
  await elsewhere.getByLabel("Import a file").setInputFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  });
  await expect(elsewhere.getByRole("status")).toContainText("1 game added");
  await elsewhere.goto("#/statistics");
  await expect(elsewhere.getByRole("img", { name: /^Times/ })).toBeVisible();
});
