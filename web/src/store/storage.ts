import { Signal } from "./signal.ts";

// One key for each game, so that a damaged one costs only itself and two tabs seldom meet.
const gamePrefix = "addend.game.";

/** What the browser refused to store. It lasts until the tab closes, and can be exported. */
const unsaved = new Map<string, string>();
export const storageFailed = new Signal(false);

export function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  if (storageFailed.value !== unsaved.size > 0) storageFailed.set(unsaved.size > 0);
}

export function remove(key: string): void {
  if (!unsaved.delete(key)) localStorage.removeItem(key);
}

export const gameKey = (code: string): string => gamePrefix + code;

/** The puzzle being copied into the solver. */
export const sheetKey = (game: string): string => `addend.sheet.${game}`;

export function gameKeys(): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage has no keys.
  }
  return [...keys].filter((key) => key.startsWith(gamePrefix)).sort();
}

export const allSaves = (): string[] => gameKeys().map((key) => read(key) ?? "");
