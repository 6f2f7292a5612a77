import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { outgoingCache } from "./src/site/caches.ts";

export default defineConfig({
  base: "./",
  // index.html and docs/playing.md name the same.
  build: { target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"] },
  worker: { format: "es" },
  plugins: [
    preact(),
    VitePWA({
      // Updating by itself would reload the page in mid-game.
      registerType: "prompt",
      workbox: {
        globPatterns: ["**/*.{js,css,html,wasm,svg,png}"],
        clientsClaim: true,
        // Routes are fragments, so any other address is some other page of the host's.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/(worker-[\w-]{8}\.js|engine-[\w-]{8}\.wasm)$/,
            handler: "CacheFirst",
            options: { cacheName: outgoingCache },
          },
        ],
      },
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
