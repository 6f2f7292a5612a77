// Times the built web app in Chromium, and prints a table for docs/benchmarks.md.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { chromiumPath } from "../tests/support/browsers.ts";

const server = await preview({ root: "web", preview: { host: "127.0.0.1", port: 4840 } });
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const seed = Date.now();

function report(work: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): string => sorted[Math.floor(sorted.length * share)]?.toFixed(1) ?? "";
  console.log(`| ${work} | ${times.length} | ${at(0.5)} | ${at(0.99)} |`);
}

type Act = { key: string } | { address: string } | { paste: string };

/** Milliseconds from the act until `selector` matches and the page is laid out. */
function timed(act: Act, selector: string): Promise<number> {
  return page.evaluate(
    async ([doing, wanted]) => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      if ("key" in doing)
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: doing.key, bubbles: true }),
        );
      else if ("address" in doing) location.hash = doing.address;
      else {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", doing.paste);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }
      // Preact draws in a microtask.
      await Promise.resolve();
      while (!document.querySelector(wanted))
        await new Promise((resolve) =>
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(
            document.body,
            { childList: true, subtree: true, attributes: true },
          ),
        );
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    [act, selector] as const,
  );
}

async function deal(wish: string): Promise<number> {
  await timed({ address: "#/settings" }, ".site");
  return timed({ address: `#/deal/${wish}` }, ".board");
}

async function collect(count: number, one: (index: number) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await one(index));
  return times;
}

await page.addInitScript(() => localStorage.setItem("addend.settings", '{"tutorialSeen":true}'));
await page.addInitScript(() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, question: { method: string }): void {
    const start = performance.now();
    this.addEventListener(
      "message",
      ({ timeStamp }) => performance.measure(question.method, { start, end: timeStamp }),
      { once: true },
    );
    post.call(this, question);
  };
});
await page.goto(server.resolvedUrls?.local[0] ?? "");
await page.waitForFunction(() => navigator.serviceWorker.controller);
console.log(
  "\n| In the browser | Times | Median, ms | 99% within, ms |\n| --- | --- | --- | --- |",
);

for (const size of ["12x12", "20x20"])
  for (const level of ["easy", "medium", "hard", "expert", "master"])
    report(
      `New ${size} ${level}`,
      await collect(31, (index) => deal(`kakuro/${size}/${level}/${seed}-${index}`)),
    );
await deal("kakuro/20x20/master");
report(
  "New 20x20 master, made ahead",
  await collect(7, () => page.waitForTimeout(1000).then(() => deal("kakuro/20x20/master"))),
);

await deal(`kakuro/30x30/medium/${seed}`);
const keys = ["ArrowRight", "3", "ArrowDown", "7", "ArrowLeft", "u", "ArrowDown", "ArrowRight"];
report(
  "A key on 30x30",
  await collect(200, (index) => timed({ key: keys[index % keys.length] ?? "" }, ".board")),
);
await deal(`trails/10x10/medium/${seed}`);
report(
  "A step of a Trails line on 10x10",
  await collect(200, (index) =>
    timed({ key: index ? (keys[(index % 2) * 4] ?? "") : " " }, ".board"),
  ),
);

for (const wish of ["kakuro/12x12/master", "kakuro/20x20/expert", "trails/7x7/expert"]) {
  const times: number[] = [];
  for (let game = 0; times.length < 100; game++) {
    await deal(`${wish}/${seed}-hint-${game}`);
    while (await page.locator(".tools").count()) {
      times.push(await timed({ key: "h" }, "[data-hinted]"));
      for (const _ of ["why", "place"]) await timed({ key: "h" }, ".board");
    }
  }
  report(`A hint, through whole games of ${wish.replaceAll("/", " ")}`, times);
}

if (process.env.ADDEND_CORPUS) {
  const slips = readFileSync(`${process.env.ADDEND_CORPUS}/kakuro-slips.jsonl`, "utf8")
    .trim()
    .split("\n");
  await timed({ address: "#/solver" }, ".message");
  const checks: number[] = [];
  report(
    "From pasting a slip to its repairs",
    await collect(slips.length, async (index) => {
      await timed(
        { paste: "# 4\\ 3\\\n\\3 . .\n\\4 . ." },
        '.message:not(:has(.repair)) [data-status="unique"]',
      );
      const time = await timed({ paste: slips[index] ?? "" }, ".repair");
      checks.push(
        await page.evaluate(() => performance.getEntriesByName("check").at(-1)?.duration ?? NaN),
      );
      return time;
    }),
  );
  report("Of that, `check` in its worker", checks);
}
console.log(
  `\nThe site is ${Math.round(Number(execSync("find web/dist -type f -exec gzip -c {} + | wc -c")) / 1000)} KB gzipped.`,
);
await browser.close();
await server.close();
