// The player's games. Each move is written to localStorage, the desk. Once a game has been left it
// is filed on the shelf, which has room for a lifetime's.

import { EngineError, type Stored } from "#engine";
import { engine } from "../engine/engines.ts";
import * as shelf from "./shelf.ts";
import { Signal } from "./signal.ts";
import { allKeys, announce, read, remove, write } from "./storage.ts";

const deskPrefix = "addend.game.";
/** Written after each change to the shelf, so that other tabs hear of it. */
const shelvedKey = "addend.shelved";
/** The page's thread does this many between frames. */
export const savesAtOnce = 100;
/** Lets the page that is opening go first. */
const millisBeforeFiling = 1000;

let summaries: shelf.Summaries = new Map();
const damaged = new Set<string>();

/** Changes whenever any game does. */
export const gamesChanged = new Signal({});
/** Games have been filed, but the shelf cannot be read now. */
export const shelfFailed = new Signal(false);

export const onDesk = (code: string): string | undefined => read(deskPrefix + code);

const deskCodes = (): string[] =>
  allKeys().flatMap((key) => (key.startsWith(deskPrefix) ? [key.slice(deskPrefix.length)] : []));

/** The codes are in the order of the summaries' lines. */
export const allGames = (): { codes: string[]; summaries: string; damaged: number } => ({
  codes: [...summaries.keys()],
  summaries: [...summaries.values()].join("\n"),
  damaged: damaged.size,
});

export type Refusal = "damaged" | "newer";

const refusalIn = ({ code }: EngineError): Refusal =>
  code === "not_offered" ? "newer" : "damaged";

/** What the engine makes of a save, or why it cannot be read. */
export function orRefusal<T>(ask: () => T): T | Refusal {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return refusalIn(error);
  }
}

const filed = (save: string, kept?: string): Stored | Refusal =>
  orRefusal(() => engine("file_save", { save, kept }));

export const ifSound = <T>(result: T | Refusal): T | undefined =>
  result === "damaged" || result === "newer" ? undefined : result;

function note({ code, summary, worth_keeping }: Stored): void {
  if (worth_keeping) summaries.set(code, summary);
  else summaries.delete(code);
}

function lookAtDesk(code: string): void {
  const save = onDesk(code);
  const found = save === undefined ? undefined : filed(save);
  if (found === "damaged") damaged.add(code);
  else damaged.delete(code);
  if (typeof found === "object") note(found);
}

/** A shelf that has never been used holds nothing, so its failing is no loss. */
const noteShelfFailure = (): void => shelfFailed.set(read(shelvedKey) !== undefined);

export async function loadGames(): Promise<void> {
  try {
    summaries = await shelf.summaries();
    shelfFailed.set(false);
  } catch {
    noteShelfFailure();
  }
  for (const code of deskCodes()) lookAtDesk(code);
  gamesChanged.set({});
}

/** Throws an `EngineError` for a save that cannot be read. */
export async function saveOf(code: string): Promise<string | undefined> {
  // In this order, because filing may move it from the one to the other meanwhile.
  const latest = onDesk(code);
  const kept = await shelf.saveOf(code).catch(() => {
    if (latest === undefined && summaries.has(code))
      throw new Error("This browser would not read your saved game. Try reloading.");
    return undefined;
  });
  const save = latest ?? kept;
  if (save === undefined) return undefined;
  try {
    return engine("file_save", { save, kept }).save;
  } catch (error) {
    if (error instanceof EngineError && refusalIn(error) === "damaged") damaged.add(code);
    throw error;
  }
}

export function keep(stored: Stored): void {
  write(deskPrefix + stored.code, stored.save);
  note(stored);
  gamesChanged.set({});
}

/** Drops a game's moves but not its results. Gives the way to bring them back. */
export async function putAway(code: string): Promise<() => Promise<void>> {
  const save = await saveOf(code);
  if (save === undefined) return async () => {};
  keep(engine("put_away", { save }));
  fileSoon();
  // By then, another tab may have played it again.
  return async () => keep(engine("merge_saves", { save, kept: await saveOf(code) }));
}

/** Changes the shelf a few games at a time. The results stop short where the browser refused. */
export async function shelve<T extends Stored>(
  changes: shelf.Change<T>[],
): Promise<(T | undefined)[]> {
  const results: (T | undefined)[] = [];
  while (results.length < changes.length) {
    const some = changes.slice(results.length, results.length + savesAtOnce);
    const done = await shelf.rewrite(some).catch(() => undefined);
    if (!done) break;
    results.push(...done);
  }
  return results;
}

export async function announceShelved(): Promise<void> {
  announce(shelvedKey);
  await loadGames();
}

/** Moves the desk's games to the shelf. What cannot be read or moved stays where it is. */
export async function fileGames(): Promise<void> {
  const codes = deskCodes();
  // Each is read only when its turn comes, as a long filing leaves time for moves.
  const taken = new Map<string, string>();
  const take = (code: string, kept?: string): Stored | undefined => {
    const save = onDesk(code);
    if (save === undefined) return undefined;
    taken.set(code, save);
    return ifSound(filed(save, kept));
  };
  const results = await shelve(codes.map((code) => ({ code, from: (kept) => take(code, kept) })));
  for (const [place, code] of codes.entries())
    if (results[place] && onDesk(code) === taken.get(code)) remove(deskPrefix + code);
  if (results.some(Boolean)) await announceShelved();
}

let filing: ReturnType<typeof setTimeout> | undefined;

export function fileSoon(): void {
  clearTimeout(filing);
  filing = setTimeout(fileGames, millisBeforeFiling);
}

export async function deleteDamaged(): Promise<void> {
  const codes = [...damaged];
  damaged.clear();
  const isDamaged = (save?: string): boolean => save !== undefined && filed(save) === "damaged";
  for (const code of codes) if (isDamaged(onDesk(code))) remove(deskPrefix + code);
  await shelve(
    codes.map((code) => ({
      code,
      from: (kept?: string) =>
        isDamaged(kept) ? { code, save: "", summary: "", worth_keeping: false } : undefined,
    })),
  );
  await loadGames();
}

/** Those that cannot be read are included as they are. */
export async function allSaves(): Promise<string[]> {
  const latest = deskCodes().map((code) => ({ code, save: onDesk(code) ?? "" }));
  const saves = (await shelf.allSaves().catch(noteShelfFailure)) ?? new Map<string, string>();
  const unread: string[] = [];
  for (const { code, save } of latest) {
    const both = ifSound(filed(save, saves.get(code)));
    if (both) saves.set(code, both.save);
    else unread.push(save);
  }
  return [...saves.values(), ...unread];
}

addEventListener("storage", ({ key }) => {
  if (key === null || key === shelvedKey) void loadGames();
  if (!key?.startsWith(deskPrefix)) return;
  lookAtDesk(key.slice(deskPrefix.length));
  gamesChanged.set({});
});
// A page that comes back from the browser's history has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && void loadGames());
