// The puzzles being copied into the solver, one of each game.

import type { Edit, Game, SheetState } from "#engine";
import { engine } from "../engine/engines.ts";
import { confirm } from "../ui/Confirmation.tsx";
import { read, write } from "./storage.ts";

export interface OpenSheet {
  state: SheetState;
  /** Why the saved work could not be opened. It stays until something is changed. */
  trouble?: string;
  /** It is just as it was loaded, so replacing it loses no work. */
  untouched?: boolean;
}

const sheetKey = (game: Game): string => `addend.sheet.${game}`;
export const storedSheet = (game: Game): string | undefined => read(sheetKey(game));

function open(game: Game): OpenSheet {
  try {
    return { state: engine("edit", { game, type: "open", save: storedSheet(game) }) };
  } catch (error) {
    return {
      state: engine("edit", { game, type: "open" }),
      trouble: `Your saved work could not be opened. ${(error as Error).message}`,
    };
  }
}

const opened = new Map<Game, OpenSheet>();

/** The engine keeps each game's sheet, with its undo, for as long as the tab is open. */
export function sheetOf(game: Game): OpenSheet {
  const known = opened.get(game);
  const stored = storedSheet(game);
  const sheet =
    known && (known.trouble || stored === undefined || stored === known.state.save)
      ? known
      : open(game);
  opened.set(game, sheet);
  return sheet;
}

function hasWork(game: Game): boolean {
  const { state, trouble, untouched } = sheetOf(game);
  return Boolean(trouble) || !(state.blank || untouched);
}

/** Asks first, if that would lose the player's work. */
export const mayWipe = async (game: Game, verb: string): Promise<boolean> =>
  !hasWork(game) ||
  confirm({
    question: `${verb} the puzzle that is in the solver?`,
    detail: "What you have copied and typed there will go.",
    yes: `${verb} it`,
    no: "Keep it",
  });

/** False if the browser refused to store the change. */
export function changeSheet(game: Game, edit: Edit): boolean {
  const before = sheetOf(game);
  const state = engine("edit", { ...edit, game });
  if (state.save === before.state.save) {
    opened.set(game, { ...before, state });
    return true;
  }
  opened.set(game, { state, untouched: edit.type === "load" });
  return write(sheetKey(game), state.save);
}
