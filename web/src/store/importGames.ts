import type { Merged, Stored } from "#engine";
import { engine } from "../engine/engines.ts";
import { counted } from "../ui/words.ts";
import { type Finding, refusal } from "./findings.ts";
import {
  announceShelved,
  fileGames,
  ifSound,
  keep,
  orRefusal,
  type Refusal,
  saveOf,
  savesAtOnce,
  shelve,
} from "./games.ts";
import { announce } from "./storage.ts";

/** Written after an import, so that a game that is open in another tab is read again. */
export const importedKey = "addend.imported";
const mostTitlesListed = 3;

/** `mine` is the save that was here before. */
type Imported = Merged & { mine?: string };

async function readAll(saves: unknown[]): Promise<(Stored | Refusal)[]> {
  const read: (Stored | Refusal)[] = [];
  for (const save of saves) {
    read.push(orRefusal(() => engine("file_save", { save: String(save) })));
    if (read.length % savesAtOnce === 0) await new Promise((resume) => setTimeout(resume));
  }
  return read;
}

function merge(save: string, mine?: string): Imported | undefined {
  const merged = ifSound(orRefusal(() => engine("merge_saves", { save, kept: mine })));
  return merged && { ...merged, mine };
}

function aboutReplaced(games: Imported[]): Finding[] {
  if (games.length === 0) return [];
  const one = games.length === 1;
  const titles = games.slice(0, mostTitlesListed).map(({ title }) => title);
  const more = games.length > titles.length ? "; and others" : "";
  const take = async (): Promise<Finding> => {
    for (const { code, mine = "" } of games)
      keep(engine("restore_save", { save: mine, kept: await saveOf(code) }));
    return { text: one ? "Your own board is back." : "Your own boards are back." };
  };
  return [
    {
      text: `In ${counted(games.length, "game")}, the file's board is further on and replaces yours: ${titles.join("; ")}${more}.`,
      offer: { name: one ? "Keep my own board" : "Keep my own boards", take },
    },
  ];
}

export async function importGames(saves: unknown[]): Promise<Finding[]> {
  if (saves.length === 0) return [{ text: "The file has no games." }];
  await fileGames();
  const read = await readAll(saves);
  const sound = read.flatMap((one) => ifSound(one) ?? []);
  const results = await shelve(
    sound.map(({ code, save }) => ({ code, from: (kept) => merge(save, kept) })),
  );
  if (results.length > 0) {
    await announceShelved();
    announce(importedKey);
  }

  const gained = (gain: Merged["gains"][number]): Imported[] =>
    results.flatMap((one) => (one?.gains.includes(gain) ? [one] : []));
  const unread = (why: Refusal): number => read.filter((one) => one === why).length;
  const say = (count: number, what: string, failed = false): Finding[] =>
    count > 0 ? [{ text: `${counted(count, "game")} ${what}.`, failed }] : [];
  return [
    ...say(sound.length - results.length, `not imported: ${refusal}. Keep the file`, true),
    ...say(gained("game").length, "added"),
    ...say(gained("win").length, "got the file's win, as you had none or a later one"),
    ...say(gained("board").length, "got the file's board, which is further on"),
    ...aboutReplaced(gained("other_board")),
    ...say(
      gained("help").length,
      "had help or the answer in the file, which counts against a win still to come",
    ),
    ...say(
      results.filter((one) => !one?.gains.length).length,
      "here already, as far on or further",
    ),
    ...say(
      unread("newer"),
      "left out, from a newer Addend. Update, and import the file again",
      true,
    ),
    ...say(unread("damaged"), "left out as damaged", true),
  ];
}
