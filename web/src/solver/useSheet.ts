import { useState } from "preact/hooks";
import type { Edit, Game, OfGame, Puzzle } from "#engine";
import { changeSheet, mayWipe, type OpenSheet, sheetOf } from "../store/sheets.ts";
import { useEvent } from "../ui/hooks.ts";

export interface Sheet extends OpenSheet {
  edit: (edit: Edit) => void;
  /** These two ask before they wipe the player's work. `load` says whether it went ahead. */
  load: (puzzle: Puzzle & OfGame) => Promise<boolean>;
  clear: () => Promise<void>;
}

export function useSheet(game: Game): Sheet {
  const [, redraw] = useState({});
  useEvent("storage", () => redraw({}));
  const edit = (change: Edit): void => {
    changeSheet(game, change);
    redraw({});
  };
  return {
    ...sheetOf(game),
    edit,
    load: async (puzzle) => {
      const { kind } = puzzle;
      if (!(await mayWipe(kind, "Replace"))) return false;
      changeSheet(kind, { type: "load", puzzle });
      location.replace(`#/solver/${kind}`);
      redraw({});
      return true;
    },
    clear: async () => {
      if (await mayWipe(game, "Clear")) edit({ type: "clear" });
    },
  };
}
