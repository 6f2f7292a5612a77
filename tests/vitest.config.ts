import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/{cli,wasm}/*.test.ts"], testTimeout: 120_000 },
});
