import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  plugins: [
    preact(),
    VitePWA({
      // Updating by itself would reload the page in mid-game.
      registerType: "prompt",
      workbox: { globPatterns: ["**/*.{js,css,html,wasm,svg,png}"], clientsClaim: true },
      manifest: {
        name: "Addend",
        short_name: "Addend",
        description: "Kakuro and Trails, with one answer and a reason for every hint.",
        theme_color: "#faf8f3",
        background_color: "#faf8f3",
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: "image/png",
        })),
      },
    }),
  ],
});
