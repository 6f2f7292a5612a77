import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { addend } from "./addend.ts";

export const phone = { hasTouch: true, viewport: { width: 360, height: 640 } };
export const tinyKakuro = "#/play/k1.3x3._d0c00c--0d--Y";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, [row, col]) => page.locator(".board tr").nth(row).locator("td").nth(col);
export const talk = (page) => page.locator(".talk").getByRole("status");
export const chosen = (page) =>
  page.locator(":focus").evaluate((one) => [one.parentElement.rowIndex, one.cellIndex]);

export async function press(page, keys) {
  for (const key of keys.split(" "))
    await page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key);
}

export async function open(page, address) {
  await page.goto(address);
  await expect(page.getByRole("grid")).toBeVisible();
  if (await button(page, "Skip").isVisible()) {
    await button(page, "Skip").press("Enter");
    await expect(page.getByRole("timer")).toBeVisible();
  }
}

// Solves what is drawn on the page, so the picture is tested along with the data.
export async function answerOn(page) {
  const puzzle = await page.getByRole("grid").evaluate((table) => {
    const kind = table.ariaLabel.toLowerCase();
    const read = (one) => {
      const sum = (direction) => one.querySelector(direction)?.textContent ?? "";
      if (kind === "trails") return Number(one.textContent);
      return one.matches(".white") ? "." : `${sum(".down")}\\${sum(".across")}`;
    };
    return { kind, grid: [...table.rows].map((row) => [...row.cells].map(read)) };
  });
  const [solution] = addend("solve - --json", JSON.stringify(puzzle)).lines;
  expect(solution.status).toBe("unique");
  return solution.answer;
}

export async function centre(page, spot) {
  const box = await cell(page, spot).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page, line) {
  for (const [index, spot] of line.entries()) {
    const { x, y } = await centre(page, spot);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function fromMenu(page, name) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), name).click();
}

export async function giveUp(page) {
  await fromMenu(page, "Give up and see the answer");
  await button(page, "Show the answer").click();
}

/** Waits for the new page, since only the fragment changes. */
export async function visit(page, address, heading) {
  await page.goto(`#/${address}`);
  await expect(page.getByRole("heading", { level: 1, name: heading })).toBeVisible();
}

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** A page of another browser, with storage of its own. */
export async function elsewhere(page) {
  return (await page.context().browser().newContext()).newPage();
}

export async function backUp(page) {
  await visit(page, "settings", "Settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export everything").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Gives the report. */
export async function importBackup(page, text) {
  await visit(page, "settings", "Settings");
  await page.getByLabel("Import a file").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
  const report = page.getByRole("status");
  await expect(report).toContainText(/settings|changed/, { timeout: 60_000 });
  return report;
}

export async function winTrails(page, afterFirstLine = async () => {}) {
  const [first, ...rest] = await answerOn(page);
  await drag(page, first);
  await afterFirstLine();
  for (const line of rest) await drag(page, line);
  await expect(talk(page)).toContainText("Solved");
}

export async function paste(page, text) {
  await page.getByLabel("A puzzle as text").fill(text);
  await button(page, "Open this text").click();
}
