import { expect, test } from "@playwright/test";
import { addend } from "../support/addend.ts";
import {
  answerOn,
  button,
  cell,
  drag,
  fromMenu,
  giveUp,
  open,
  phone,
  press,
  setHidden,
  talk,
  tinyKakuro,
  visit,
  winTrails,
} from "../support/app.ts";

const digits = (page) => page.locator(".white");
const timer = (page) => page.getByRole("timer");
const at = (page, time) => page.clock.setFixedTime(new Date(`2027-01-04T${time}Z`));
const linkTo = (game, date) =>
  addend("convert - --to link", addend(`daily ${game} --date ${date}`).out)
    .out.trim()
    .replace("addend:", "");

async function win(page) {
  await cell(page, [1, 1]).click();
  await press(page, "1 Right 2 Down 1 Left 3");
}

test("win, restart, give up shows the answer and keeps the win", async ({ page }) => {
  await open(page, tinyKakuro);
  await win(page);
  await fromMenu(page, "Restart");
  await giveUp(page);
  await expect(talk(page)).toHaveText("Here is the answer. Your earlier win stands.");
});

test("give up, restart, solve by hand can be carried on, and is solved but no win", async ({
  page,
}) => {
  await open(page, tinyKakuro);
  await giveUp(page);
  await fromMenu(page, "Restart");
  await press(page, "1");
  await visit(page, "", "Today");
  await page.getByRole("link", { name: /Kakuro 3×3.*25%/ }).click();
  await expect(digits(page).first()).toHaveText("1");
  await press(page, "Right 2 Down 1 Left 3");
  await expect(talk(page)).toContainText("Solved, but it does not count");
});

test("win, restart, undo leaves an empty board", async ({ page }) => {
  await open(page, tinyKakuro);
  await win(page);
  await fromMenu(page, "Restart");
  await press(page, "Control+z");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(digits(page)).toHaveText(["", "", "", ""]);
});

test("Check is help", async ({ page }) => {
  await open(page, tinyKakuro);
  await press(page, "1");
  await button(page, "Check").click();
  await cell(page, [1, 2]).click();
  await press(page, "2 Down 1 Left 3");
  await expect(page.getByText("with one check.")).toBeVisible();
  await expect(page.getByText("Best")).toBeHidden();
});

test("so is a warning that a Trails board cannot be won", async ({ page }) => {
  await page.goto("#/settings");
  await page.getByLabel("warn when the board cannot be won").check();
  await open(page, "#/play/t1.3x3.18.3.666666666");
  await drag(page, [
    [0, 1],
    [1, 1],
    [1, 0],
  ]);
  await expect(talk(page)).toContainText("can no longer be won");
  await press(page, "u");
  for (const row of [0, 1, 2])
    await drag(page, [
      [row, 0],
      [row, 2],
    ]);
  await expect(page.getByText("with one check.")).toBeVisible();
});

test("the median of two times is between them", async ({ page }) => {
  for (const [code, end] of [
    ["981666", "14:02:01"],
    ["666981", "14:10:02"],
  ]) {
    await at(page, "14:00:00");
    await open(page, `#/play/t1.2x3.18.3.${code}`);
    await winTrails(page, () => at(page, end));
    await visit(page, "statistics", "Statistics");
  }
  await expect(page.getByText("Median6:01")).toBeVisible();
});

test("a pause outlasts a reload and a second tab", async ({ page, context }) => {
  await at(page, "14:00:00");
  await open(page, tinyKakuro);
  await press(page, "1");
  const other = await context.newPage();
  await open(other, tinyKakuro);
  await at(page, "14:00:20");
  await button(page, "Pause").click();
  await expect(button(other, "Resume")).toBeVisible();
  await at(page, "14:30:00");
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await button(page, "Resume").click();
  await expect(timer(page)).toHaveText("0:20");
});

test("the clock waits in a game that is opened in a hidden tab", async ({ page }) => {
  await at(page, "14:00:00");
  await open(page, tinyKakuro);
  await press(page, "1");
  await page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  await page.reload();
  await expect(timer(page)).toBeVisible();
  await at(page, "14:30:00");
  await setHidden(page, false);
  await at(page, "14:30:05");
  await expect(timer(page)).toHaveText("0:05");
});

test("going back passes a mistake that became another, and says what it costs", async ({
  page,
}) => {
  await open(page, tinyKakuro);
  await press(page, "1 Right 7 Down 1 Left 3 Up Right 8");
  await button(page, "Check").click();
  await expect(talk(page)).toContainText("takes back 2 right digits");
  await button(page, "Go back to before the first").click();
  await expect(digits(page)).toHaveText(["1", "", "", ""]);
});

test("a daily counts however it was opened", async ({ page }) => {
  await at(page, "14:00:00");
  await open(page, linkTo("kakuro", "2026-05-05"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kakuro #125");
  await open(page, linkTo("trails", "2027-01-04"));
  await drag(page, (await answerOn(page))[0]);
  await visit(page, "", "Today");
  await expect(page.locator(".rows a")).toHaveAttribute("href", /2027-01-04$/);
  await page.locator(".rows a").click();
  await fromMenu(page, "Restart");
  await winTrails(page);
  await visit(page, "", "Today");
  await expect(page.getByRole("link", { name: /^Trails.*Streak: 1 day.*Solved/ })).toBeVisible();
});

test("a future daily does not open, by its date or by its puzzle", async ({ page }) => {
  await at(page, "12:59:00");
  for (const address of [
    "#/daily/kakuro/2027-01-04",
    "#/daily/trails/2035-01-01",
    linkTo("trails", "2027-01-04"),
  ]) {
    await visit(page, "", "Today");
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("not out yet");
  }
});

test.describe("a slip of the finger", () => {
  test.use(phone);

  test("twice on Give up gives nothing up", async ({ page }) => {
    await open(page, tinyKakuro);
    await button(page, "More").tap();
    const { x, y, width, height } = await button(page, "Give up and see the answer").boundingBox();
    await page.mouse.dblclick(x + 0.75 * width, y + height / 2);
    await button(page, "Keep playing").tap();
    await expect(digits(page)).toHaveText(["", "", "", ""]);
  });

  test("on Pause leaves Notes and the zoom as they were", async ({ page }) => {
    await open(page, "#/deal/kakuro/12x12/easy/pause");
    await button(page, "Zoom in").tap();
    await button(page, "Notes").tap();
    const before = await digits(page).first().boundingBox();
    await button(page, "Pause").tap();
    await press(page, "n");
    await button(page, "Resume").tap();
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
    expect(await digits(page).first().boundingBox()).toEqual(before);
  });

  test("on Fill in all notes keeps the player's own", async ({ page }) => {
    await open(page, tinyKakuro);
    await press(page, "n 7");
    await fromMenu(page, "Fill in all notes");
    await expect(digits(page)).toHaveText(["7", "12", "13", "1"]);
  });
});
