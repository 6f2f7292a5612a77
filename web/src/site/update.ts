import { registerSW } from "virtual:pwa-register";
import { workerFiles } from "../engine/files.ts";
import { Signal } from "../store/signal.ts";
import { outgoingCache } from "./caches.ts";

export const updateReady = new Signal(false);

// The plugin would reload every tab, even one in mid-game.
const activate = registerSW({ onNeedRefresh: () => updateReady.set(true), onNeedReload: () => {} });

/** The new release deletes this one's files, and other tabs still need them for hints. */
async function keepWorkerFiles(): Promise<void> {
  await caches.delete(outgoingCache);
  await (await caches.open(outgoingCache)).addAll(workerFiles);
}

/** Reloads this tab alone. The others go on, and offer the same when their games are left. */
export async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  await keepWorkerFiles().catch(() => {});
  waiting.addEventListener(
    "statechange",
    () => waiting.state !== "activating" && location.reload(),
  );
  await activate();
}
