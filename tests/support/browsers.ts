import { execSync } from "node:child_process";

const onPath = (name: string): string =>
  execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

export const chromiumPath = (): string => process.env.ADDEND_CHROMIUM ?? onPath("chromium");
export const firefoxPath = (): string =>
  process.env.ADDEND_FIREFOX ?? onPath("firefox-esr || command -v firefox");
