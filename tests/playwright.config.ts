import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./support/browsers.ts";

const address = "http://127.0.0.1:4817/some/folder/";

export default defineConfig({
  testDir: "browser",
  outputDir: "../build/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  use: { baseURL: address, launchOptions: { executablePath: chromiumPath() } },
  webServer: {
    command: "npx vite preview web --host 127.0.0.1 --port 4817 --strictPort --base /some/folder/",
    cwd: "..",
    url: address,
  },
});
