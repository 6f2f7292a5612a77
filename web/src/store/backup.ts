import { engine } from "../engine/engines.ts";
import { asSettings, changeSettings, settings } from "./settings.ts";
import { allSaves, gameKey, write } from "./storage.ts";

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function exportEverything(): void {
  const backup = { addend: 1, settings: settings.value, saves: allSaves() };
  download("addend-backup.json", new Blob([JSON.stringify(backup)], { type: "application/json" }));
}

/** Adds a backup's games to those that are here, and says what happened. */
export function importEverything(text: string): string {
  let backup: Record<string, unknown> = {};
  try {
    backup = Object(JSON.parse(text));
  } catch {
    // Reported below.
  }
  if (backup.addend !== 1 || !Array.isArray(backup.saves))
    return "That file is not an Addend backup. Nothing was changed.";
  const { store, damaged } = engine("merge_saves", { saves: allSaves(), incoming: backup.saves });
  for (const { code, save } of store) write(gameKey(code), save);
  changeSettings(asSettings(backup.settings));
  return `Games added or updated: ${store.length}.${damaged ? ` Damaged and left out: ${damaged}.` : ""}`;
}
