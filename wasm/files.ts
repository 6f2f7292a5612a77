// The types of puzzles as text, pictures and pages.

import type { Failure, Puzzle, Spot } from "./puzzles.ts";

export type Format = "text" | "json" | "csv" | "link" | "puzzlink" | "pzprv3";
export type Style = "black" | "grey" | "ink-saving";
export type Paper = "a4" | "a5" | "letter" | "6x9" | "7x10" | "8x10" | "8.5x11";

export type ReadPuzzle = (Puzzle | { error: Failure }) & {
  id?: string | number;
  /** If the text could have meant something else. */
  warning?: string;
};

export interface Picture {
  /** Its entries, notes or lines are drawn too. */
  puzzle: Puzzle;
  style?: Style;
  coloured?: boolean;
  /** Cells whose digits get a colour of their own. */
  shown?: Spot[];
  /** Cells to outline. */
  marked?: Spot[];
}

export interface PrintOrder {
  puzzles: Puzzle[];
  paper: Paper;
  per_page: 1 | 2 | 4 | 6;
  style?: Style;
  title?: string;
  answers?: boolean;
  name_line?: boolean;
}
