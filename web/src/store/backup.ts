import { engine } from "../engine/engines.ts";
import { download } from "../ui/files.ts";
import { games } from "../ui/words.ts";
import { asSettings, changeSettings, settings } from "./settings.ts";
import { allSaves, gameKey, read, sheetKey, write } from "./storage.ts";

export function exportEverything(): void {
  const sheets = Object.fromEntries(games.map((game) => [game, read(sheetKey(game))]));
  const backup = { addend: 1, settings: settings.value, saves: allSaves(), sheets };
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
  for (const game of games) {
    const sheet: unknown = Object(backup.sheets)[game];
    if (typeof sheet === "string" && read(sheetKey(game)) === undefined)
      write(sheetKey(game), sheet);
  }
  changeSettings(asSettings(backup.settings));
  return `Games added or updated: ${store.length}.${damaged ? ` Damaged and left out: ${damaged}.` : ""}`;
}
