import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./support/browsers.ts";

const address = "http://127.0.0.1:4817/some/folder/";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../build/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { baseURL: address, launchOptions: { executablePath: chromiumPath() } },
  webServer: {
    command: "npx vite preview web --host 127.0.0.1 --port 4817 --strictPort --base /some/folder/",
    cwd: "..",
    url: address,
  },
});
