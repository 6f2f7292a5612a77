import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  plugins: [preact()],
});
