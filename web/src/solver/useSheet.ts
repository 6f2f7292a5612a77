import { useState } from "preact/hooks";
import type { Edit, Game, Puzzle, SheetState } from "#engine";
import { engine } from "../engine/engines.ts";
import { read, sheetKey, write } from "../store/storage.ts";
import { useEvent } from "../ui/hooks.ts";

export interface Sheet {
  state: SheetState;
  edit: (edit: Edit) => void;
  /** Why the saved work could not be opened. It stays until something is changed. */
  trouble?: string;
}

function open(game: Game): Omit<Sheet, "edit"> {
  try {
    return { state: engine("edit", { game, type: "open", save: read(sheetKey(game)) }) };
  } catch (error) {
    return {
      state: engine("edit", { game, type: "open" }),
      trouble: `Your saved work could not be opened. ${(error as Error).message}`,
    };
  }
}

const opened = new Map<Game, Omit<Sheet, "edit">>();

/** The engine keeps each game's sheet, with its undo, for as long as the tab is open. */
function sheetOf(game: Game): Omit<Sheet, "edit"> {
  const known = opened.get(game);
  const stored = read(sheetKey(game));
  const sheet =
    known && (known.trouble || stored === undefined || stored === known.state.save)
      ? known
      : open(game);
  opened.set(game, sheet);
  return sheet;
}

function change(game: Game, edit: Edit): void {
  const before = sheetOf(game);
  const state = engine("edit", { ...edit, game });
  const changed = state.save !== before.state.save;
  opened.set(game, { state, trouble: changed ? undefined : before.trouble });
  if (changed) write(sheetKey(game), state.save);
}

export function useSheet(game: Game): Sheet & { load: (puzzle: Puzzle) => void } {
  const [, redraw] = useState({});
  useEvent("storage", () => redraw({}));
  return {
    ...sheetOf(game),
    edit: (edit) => {
      change(game, edit);
      redraw({});
    },
    load: (puzzle) => {
      change(puzzle.kind ?? "kakuro", { type: "load", puzzle });
      location.replace(`#/solver/${puzzle.kind ?? "kakuro"}`);
      redraw({});
    },
  };
}
