import type { Game, Stored } from "#engine";
import { engine } from "../engine/engines.ts";
import { download } from "../ui/files.ts";
import { capital, counted, games } from "../ui/words.ts";
import {
  allGames,
  allSaves,
  announceShelved,
  fileGames,
  ifSound,
  orRefusal,
  type Refusal,
  savesAtOnce,
  shelve,
} from "./games.ts";
import { asSettings, changeSettings, sameChoices, settings } from "./settings.ts";
import { changeSheet, sheetOf, storedSheet } from "./sheets.ts";
import { write } from "./storage.ts";

const backupVersion = 1;
/** Written after an import, so that a game that is open in another tab is read again. */
export const importedKey = "addend.imported";
const refusal = "this browser's storage is full or blocked";

export async function exportEverything(): Promise<void> {
  const sheets = Object.fromEntries(games.map((game) => [game, storedSheet(game)]));
  const backup = {
    addend: backupVersion,
    settings: settings.value,
    saves: await allSaves(),
    sheets,
  };
  download("addend-backup.json", new Blob([JSON.stringify(backup)], { type: "application/json" }));
}

/** What became of one part of a backup. */
export interface Finding {
  text: string;
  failed?: boolean;
  /** What the player may choose in its place. */
  offer?: { name: string; take: () => Finding };
}

async function importGames(saves: unknown[]): Promise<Finding[]> {
  if (saves.length === 0) return [{ text: "The file has no games." }];
  await fileGames();
  const read: (Stored | Refusal)[] = [];
  for (const save of saves) {
    read.push(orRefusal(() => engine("file_save", { save: String(save) })));
    if (read.length % savesAtOnce === 0) await new Promise((resume) => setTimeout(resume));
  }
  const sound = read.flatMap((one) => ifSound(one) ?? []);
  const results = await shelve(
    sound.map(({ code, save }) => ({
      code,
      from: (kept?: string) => ifSound(orRefusal(() => engine("merge_saves", { save, kept }))),
    })),
  );
  if (results.length > 0) {
    await announceShelved();
    write(importedKey, String(Date.now()));
  }

  const fates = [
    ...read,
    ...sound.map((_, place) =>
      place < results.length ? (results[place]?.change ?? "none") : "refused",
    ),
  ];
  const say = (fate: string, what: string, failed = false): Finding[] => {
    const count = fates.filter((one) => one === fate).length;
    return count > 0 ? [{ text: `${counted(count, "game")} ${what}.`, failed }] : [];
  };
  return [
    ...say("refused", `not imported: ${refusal}. Keep the file`, true),
    ...say("added", "added"),
    ...say(
      "updated",
      "merged with yours: the earliest win stands, with the board that is further on",
    ),
    ...say("none", "here already, with nothing to add"),
    ...say("newer", "left out, from a newer Addend. Update, and import the file again", true),
    ...say("damaged", "left out as damaged", true),
  ];
}

const outcome = (stored: boolean, text: string, what: string): Finding =>
  stored ? { text } : { text: `${what} could not be stored: ${refusal}.`, failed: true };

function importSheet(game: Game, save: unknown): Finding[] {
  if (save === undefined || save === null) return [];
  const what = `The file's ${capital(game)} for the solver`;
  const theirs = orRefusal(() => engine("try_edit", { game, type: "open", save: String(save) }));
  if (typeof theirs === "string") {
    const why = theirs === "newer" ? "is from a newer Addend" : "is damaged";
    return [{ text: `${what} ${why}, and was left out.`, failed: true }];
  }
  if (theirs.blank) return [];
  const ours = sheetOf(game);
  if (ours.state.save === theirs.save) return [{ text: `${what} is here already.` }];
  const take = (): Finding =>
    outcome(changeSheet(game, { type: "take", save: theirs.save }), `${what} is there now.`, what);
  if (ours.state.blank && !ours.trouble) return [take()];
  return [
    {
      text: `Your ${capital(game)} in the solver stays. The file has another.`,
      offer: { name: `Use the file's ${capital(game)}`, take },
    },
  ];
}

/** A browser in which nothing has been played or chosen is being set up from the file. */
function importSettings(stored: unknown, isNewBrowser: boolean): Finding {
  const theirs = asSettings(stored);
  if (stored === undefined || sameChoices(theirs, settings.value))
    return { text: "Your settings stay as they are." };
  const take = (): Finding =>
    outcome(changeSettings(theirs), "The file's settings are now in use.", "The file's settings");
  if (isNewBrowser) return take();
  return {
    text: "Your settings stay as they are. The file has others.",
    offer: { name: "Use the file's settings", take },
  };
}

/** Adds a backup to what is here, and says what happened to every part of it. */
export async function importEverything(text: string): Promise<Finding[]> {
  let backup: Record<string, unknown> = {};
  try {
    backup = Object(JSON.parse(text));
  } catch {
    // Reported below.
  }
  const refuse = (why: string): Finding[] => [
    { text: `${why} Nothing was changed.`, failed: true },
  ];
  if (Number(backup.addend) > backupVersion)
    return refuse("That backup is from a newer Addend. Update, and import it again.");
  if (backup.addend !== backupVersion || !Array.isArray(backup.saves))
    return refuse("That file is not an Addend backup.");
  const isNewBrowser = allGames().codes.length === 0 && sameChoices(settings.value, asSettings({}));
  return [
    ...(await importGames(backup.saves)),
    ...games.flatMap((game) => importSheet(game, Object(backup.sheets)[game])),
    importSettings(backup.settings, isNewBrowser),
  ];
}
