// localStorage, whose writes are done at once and so survive a tab that closes mid-move.

import { Signal } from "./signal.ts";

/** What the browser refused to store. It lasts until the tab closes, and can be exported. */
const unsaved = new Map<string, string>();
export const storageFailed = new Signal(false);

function noteFailures(): void {
  if (storageFailed.value !== unsaved.size > 0) storageFailed.set(unsaved.size > 0);
}

export function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser refused. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  noteFailures();
  return !unsaved.has(key);
}

export function remove(key: string): void {
  unsaved.delete(key);
  if (read(key) !== undefined) localStorage.removeItem(key);
  // There may be room now.
  for (const [waiting, text] of unsaved) write(waiting, text);
  noteFailures();
}

/** Tells other tabs that something has happened. Nothing is lost if the browser refuses. */
export function announce(key: string): void {
  try {
    localStorage.setItem(key, String(Date.now()));
  } catch {
    // They find out when they are next loaded.
  }
}

export function allKeys(): string[] {
  try {
    return [...new Set([...unsaved.keys(), ...Object.keys(localStorage)])];
  } catch {
    return [...unsaved.keys()];
  }
}
