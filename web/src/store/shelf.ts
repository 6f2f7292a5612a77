// The games that are not in play, in IndexedDB. Their summaries are one value, because reading
// thousands of rows would hold up every start.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Stored } from "#engine";

/** By the puzzle's code. */
export type Summaries = Map<string, string>;

interface Schema extends DBSchema {
  saves: { key: string; value: string };
  summaries: { key: "all"; value: Summaries };
}

/** Some browsers at times never answer, and the app must then go on without. */
const mostMillisToOpen = 3000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>("addend", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("saves");
      fresh.createObjectStore("summaries");
    },
    // A newer release wants it.
    blocking: () => void opening.then((database) => database.close()),
  });
  const silence = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error("IndexedDB does not answer.")), mostMillisToOpen),
  );
  return Promise.race([opening, silence]);
}

/** Browsers drop the connections of sleeping tabs, so a failure is tried once more on a new one. */
async function withShelf<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    connection ??= open();
    return await job(await connection);
  } catch {
    connection = open();
    return job(await connection);
  }
}

export const summaries = (): Promise<Summaries> =>
  withShelf(async (database) => (await database.get("summaries", "all")) ?? new Map());

export const saveOf = (code: string): Promise<string | undefined> =>
  withShelf((database) => database.get("saves", code));

export const allSaves = (): Promise<Map<string, string>> =>
  withShelf(async (database) => {
    const { store } = database.transaction("saves");
    const [codes, saves] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(codes.map((code, place) => [code, saves[place] ?? ""]));
  });

export interface Change<T extends Stored> {
  code: string;
  /** What is to take the place of the save that was `kept`. Nothing leaves that as it is. */
  from: (kept?: string) => T | undefined;
}

/** Makes all the changes or none, safe from other tabs, and gives what became of each. */
export const rewrite = <T extends Stored>(changes: Change<T>[]): Promise<(T | undefined)[]> =>
  withShelf(async (database) => {
    // The caller may then delete the only other copy.
    const writing = database.transaction(["saves", "summaries"], "readwrite", {
      durability: "strict",
    });
    const saves = writing.objectStore("saves");
    const index = writing.objectStore("summaries");
    const work = async (): Promise<(T | undefined)[]> => {
      const all: Summaries = (await index.get("all")) ?? new Map();
      const kept = new Map(
        await Promise.all(changes.map(async ({ code }) => [code, await saves.get(code)] as const)),
      );
      const results = changes.map(({ code, from }) => {
        const stored = from(kept.get(code));
        if (stored) kept.set(code, stored.save);
        return stored;
      });
      const put = async ({ code, save, summary, worth_keeping }: Stored): Promise<unknown> => {
        if (worth_keeping) all.set(code, summary);
        else all.delete(code);
        return worth_keeping ? saves.put(save, code) : saves.delete(code);
      };
      await Promise.all(results.map((stored) => stored && put(stored)));
      await index.put(all, "all");
      return results;
    };
    const [results] = await Promise.all([
      work().catch((error) => {
        writing.abort();
        throw error;
      }),
      writing.done,
    ]);
    return results;
  });
