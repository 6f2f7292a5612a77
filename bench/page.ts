// The built web app in Chromium, and the means to time it.

import { chromium } from "@playwright/test";
import { preview } from "vite";
import { chromiumPath } from "../tests/support/browsers.ts";

const server = await preview({ root: "web", preview: { host: "127.0.0.1", port: 4840 } });
const browser = await chromium.launch({ executablePath: chromiumPath() });
export const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
export const site = server.resolvedUrls?.local[0] ?? "";
export const seed = Date.now();

export function report(work: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): string => sorted[Math.floor(sorted.length * share)]?.toFixed(1) ?? "";
  console.log(`| ${work} | ${times.length} | ${at(0.5)} | ${at(0.99)} |`);
}

type Act = { key: string } | { address: string } | { paste: string };

/** Milliseconds from the act until `selector` matches and the page is laid out. */
export function timed(act: Act, selector: string): Promise<number> {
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

export async function collect(
  count: number,
  one: (index: number) => Promise<number>,
): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await one(index));
  return times;
}

await page.addInitScript(() => localStorage.setItem("addend.settings", '{"tutorialSeen":true}'));

/** Opens the app, once it is installed, and heads the table. */
export async function begin(heading: string): Promise<void> {
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log(`\n| ${heading} | Times | Median, ms | 99% within, ms |\n| --- | --- | --- | --- |`);
}

export async function end(): Promise<void> {
  await browser.close();
  await server.close();
}
