import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  backUp,
  button,
  importBackup,
  open,
  press,
  talk,
  tinyKakuro,
  visit,
  winTrails,
} from "../support/app.ts";
import { tenYears } from "../support/years.ts";

// The first release's app made these. Add to them; never change them.
const fixture = (name) => readFileSync(`tests/fixtures/version-1/${name}.json`, "utf8");
const stored = JSON.parse(fixture("local-storage"));
const gamesOnDesk = (page) =>
  page.evaluate(
    () => Object.keys(localStorage).filter((key) => key.startsWith("addend.game.")).length,
  );
const rows = (page) => page.locator(".rows a");

async function asVersionOneLeftIt(page) {
  await page.clock.setFixedTime(new Date("2027-01-03T20:00Z"));
  await page.goto("");
  await page.evaluate((all) => Object.assign(localStorage, all), stored);
  await page.reload();
}

async function expectAllOfVersionOne(page) {
  await visit(page, "", "Today");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 22, 26)");
  // The third of these wins was opened from a link without its date.
  await expect(
    page.getByRole("link", { name: /^Trails #368.*Streak: 3 days.*Solved/ }),
  ).toBeVisible();
  await expect(rows(page)).toHaveText([
    /5×5, easy 16% · 0:07/,
    /Trails 5×5, easy 24% · 0:40/,
    /7×7, hard 15% · 1:15/,
  ]);
  await button(page, "Earlier month").click();
  await expect(page.getByRole("link", { name: "28 December, easy, solved" })).toBeVisible();
  await expect(page.getByRole("link", { name: "29 December, medium, shown" })).toBeVisible();

  await rows(page).last().click();
  await expect(page.getByText("4 of 26 filled · bookmark set")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /^notes 1 5/ })).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByText("5 of 26 filled")).toBeVisible();

  // Won and restarted: undoing stops at the restart.
  await open(page, "#/play/k1.5x5.__j0k0p0_0n---_cj---0i---_0g---_Y");
  await press(page, "u u u");
  await expect(page.getByText("0 of 12 filled")).toBeVisible();
  await open(page, "#/play/k1.5x5.__r0k0__jc--h00j----0C----_0e--_Y");
  await expect(page.getByRole("timer")).toHaveText("1:20");

  await visit(page, "statistics", "Statistics");
  await expect(page.locator(".card", { hasText: "Trails 7×7, expert" })).toContainText(
    "Solved2Best3:00Median6:31",
  );
  await expect(page.locator(".card", { hasText: "Kakuro 7×7, easy" })).toContainText("Best4:00");
  await visit(page, "solver", "Solver");
  await expect(page.getByRole("gridcell", { name: /^hint 6/ })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /^4, .*row 5, column 5/ })).toBeVisible();
  await page.goto("#/solver/trails");
  await expect(page.getByText("41 cells to go")).toBeVisible();
  await visit(page, "settings", "Settings");
  await expect(page.getByLabel("tick finished")).not.toBeChecked();
}

test("what version 1 stored opens whole, and still does once it has been filed", async ({
  page,
}) => {
  await asVersionOneLeftIt(page);
  await expect(rows(page)).toHaveCount(3);
  await expect.poll(() => gamesOnDesk(page)).toBe(0);
  await page.reload();
  await expectAllOfVersionOne(page);
  const struck = (saves) => saves.flatMap((save) => JSON.parse(save).struck ?? []);
  expect(struck(JSON.parse(await backUp(page)).saves)).toEqual(
    struck(JSON.parse(fixture("backup")).saves),
  );
});

test("it opens whole where there is no IndexedDB, too", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await asVersionOneLeftIt(page);
  await expectAllOfVersionOne(page);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a backup of version 1 opens whole", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-03T20:00Z"));
  await expect(await importBackup(page, fixture("backup"))).toContainText("9 games added");
  await expectAllOfVersionOne(page);
});

test("filed games that cannot be read just now are not taken for none", async ({ page }) => {
  await asVersionOneLeftIt(page);
  await expect.poll(() => gamesOnDesk(page)).toBe(0);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("will not read your earlier games");
});

test("ten years of both dailies with notes fit, and Carry on shows the latest few", async ({
  page,
}) => {
  test.slow();
  const { backup, now } = await tenYears(true);
  await page.clock.setFixedTime(now);
  await expect(await importBackup(page, backup)).toContainText("7300 games added");
  await page.reload();
  await visit(page, "", "Today");
  await expect(page.getByRole("link", { name: /^Kakuro #3650.*Streak: 49 days/ })).toBeVisible();
  await expect(rows(page)).toHaveCount(5);
  await button(page, "Show older games (69)").click();
  await expect(rows(page)).toHaveCount(25);
  const again = await backUp(page);
  expect(JSON.parse(again).saves).toHaveLength(7300);
  expect(again.length).toBeLessThan(backup.length / 2);
});

test("a game with no move makes no row", async ({ page }) => {
  await open(page, "#/play/t1.2x3.18.3.981666");
  await press(page, "Space Escape");
  await open(page, tinyKakuro);
  await press(page, "Backspace h");
  await visit(page, "", "Today");
  await expect(page.getByText("Carry on")).toBeHidden();
});

test("a row can be removed, and a slip undone", async ({ page }) => {
  await open(page, tinyKakuro);
  await press(page, "1");
  await visit(page, "", "Today");
  await page.getByRole("button", { name: /^Remove/ }).dblclick();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(rows(page)).toHaveText([/25%/]);
  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(rows(page)).toHaveCount(0);
  await expect.poll(() => gamesOnDesk(page)).toBe(0);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  await open(page, tinyKakuro);
  await expect(page.getByText("0 of 4 filled")).toBeVisible();
});

test("a removed game keeps its clock, and a late Undo keeps its win", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date("2027-01-04T14:00Z"));
  await open(page, tinyKakuro);
  await press(page, "1");
  await context.clock.setFixedTime(new Date("2027-01-04T14:24Z"));
  await visit(page, "", "Today");
  await page.getByRole("button", { name: /^Remove/ }).click();
  const other = await context.newPage();
  await open(other, tinyKakuro);
  await press(other, "1 Right 2 Down 1 Left 3");
  await expect(other.getByText("solved in 24:00")).toBeVisible();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await visit(page, "statistics", "Statistics");
  await expect(page.getByText("Solved1Best24:00")).toBeVisible();
});

test("a game begun while the filed one could not be read does not replace it", async ({
  page,
  context,
}) => {
  await open(page, tinyKakuro);
  await press(page, "1 Right 2 Down 1");
  await visit(page, "", "Today");
  await expect.poll(() => gamesOnDesk(page)).toBe(0);
  const blind = await context.newPage();
  await blind.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await open(blind, tinyKakuro);
  await press(blind, "7");
  await blind.close();
  await page.reload();
  // The same puzzle, spelled another way.
  await open(page, tinyKakuro.replace("3x3", "03x3"));
  await expect(page.locator(".white")).toHaveText(["1", "2", "", "1"]);
});

for (const granted of [true, false])
  test(`persistence is asked for at the first win, and ${granted ? "granted" : "refused"}`, async ({
    page,
  }) => {
    let asked = 0;
    await page.exposeFunction("asked", () => asked++);
    await page.addInitScript((answer) => {
      navigator.storage.persist = () => window.asked().then(() => answer);
      navigator.storage.persisted = async () => answer;
    }, granted);
    await page.clock.setFixedTime(new Date("2027-01-04T20:00Z"));
    const offer = page.getByRole("region", { name: "Keep your streak safe" });
    for (const day of [4, 3, 2]) {
      await visit(page, "", "Today");
      await expect(offer).toBeHidden();
      expect(asked).toBe(day === 4 ? 0 : 1);
      await open(page, `#/daily/trails/2027-01-0${day}`);
      await winTrails(page);
      await expect(talk(page)).toContainText("Well done");
    }
    await visit(page, "", "Today");
    if (!granted)
      await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
    await expect(offer).toBeVisible({ visible: !granted });
    await page.reload();
    await expect(page.getByText("Streak: 3 days")).toBeVisible();
    await expect(offer).toBeHidden();
    expect(asked).toBe(1);
  });
