// Times the web app with both dailies of ten years in it, and prints a table for docs/benchmarks.md.

import { tenYears } from "../tests/support/years.ts";
import { begin, collect, end, page, report, seed, site, timed } from "./page.ts";

/** From asking for the address in a new page until `selector` matches. */
async function started(address: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(site + address, { waitUntil: "commit" });
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    return performance.now();
  }, selector);
}

await begin("With ten years of games");
report("Starting up to Today, with no games", await collect(31, () => started("", ".daily")));

const { backup, now } = await tenYears(false);
await page.addInitScript((time) => {
  const ahead = time - Date.now();
  const real = Date.now;
  Date.now = () => real() + ahead;
}, now);
await started("#/settings", ".switch");
const importing = Date.now();
await page
  .getByLabel("Import a file")
  .setInputFiles({ name: "years.json", mimeType: "application/json", buffer: Buffer.from(backup) });
await page.getByText("7300 games added").waitFor();
report("Importing 7,300 games", [Date.now() - importing]);
report("Starting up to Today, with 7,300", await collect(31, () => started("", ".daily")));
const saves: string[] = JSON.parse(backup).saves;
const savedGame = (index: number): string =>
  `#/play/${JSON.parse(saves[200 * index] ?? "").puzzle}`;
for (const [name, address, selector] of [
  ["Today", () => "#/", ".carry-on"],
  ["Stats", () => "#/statistics", ".plot"],
  ["A saved game", savedGame, ".board"],
  ["A new game", (index: number) => `#/deal/kakuro/9x9/hard/${seed}-${index}`, ".board"],
] as const)
  report(
    `${name}, with 7,300`,
    await collect(31, async (index) => {
      await timed({ address: "#/settings" }, ".switch");
      return timed({ address: address(index) }, selector);
    }),
  );
const { usage = 0, quota = 0 } = await page.evaluate(() => navigator.storage.estimate());
console.log(
  `\nWith 7,300 games, the app and all that it stores take ${(usage / 1e6).toFixed(1)} MB of the ${Math.round(quota / 1e6)} MB allowed.`,
);
await end();
