import type { Game } from "#engine";
import { engine } from "../engine/engines.ts";
import { games } from "../games.ts";
import { download } from "../ui/files.ts";
import { capital } from "../ui/words.ts";
import { type Finding, refusal } from "./findings.ts";
import { allGames, allSaves, orRefusal } from "./games.ts";
import { importGames } from "./importGames.ts";
import { asSettings, changeSettings, sameChoices, settings } from "./settings.ts";
import { changeSheet, mayWipe, sheetOf, storedSheet } from "./sheets.ts";

const backupVersion = 2;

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
      offer: {
        name: `Use the file's ${capital(game)}`,
        take: async () => ((await mayWipe(game, "Replace")) ? take() : undefined),
      },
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
    offer: { name: "Use the file's settings", take: async () => take() },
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
  if (!(Number(backup.addend) >= 1) || !Array.isArray(backup.saves))
    return refuse("That file is not an Addend backup.");
  const isNewBrowser = allGames().codes.length === 0 && sameChoices(settings.value, asSettings({}));
  return [
    ...(await importGames(backup.saves)),
    ...games.flatMap((game) => importSheet(game, Object(backup.sheets)[game])),
    importSettings(backup.settings, isNewBrowser),
  ];
}
