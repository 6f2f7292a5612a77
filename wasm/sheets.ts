// The types of a puzzle that is being copied in.

import type { CellView } from "./play.ts";
import type { Direction, Game, Line, Puzzle, Repair, Spot, TrailsBoard } from "./puzzles.ts";

export type Edit =
  | { type: "open"; save?: string }
  /** Another sheet's work, as one change that can be undone. */
  | { type: "take"; save: string }
  /** The original lacks the sums or digits that are missing now. */
  | { type: "accept_gaps" }
  | { type: "load"; puzzle: Puzzle }
  | { type: "resize" | "step"; rows: number; cols: number }
  | { type: "clear" | "undo" | "redo" | "erase" }
  | { type: "choose"; at: Spot; half?: Direction }
  | { type: "type"; digit: number; printed?: boolean }
  | { type: "repair"; changes: Repair["changes"] }
  // Kakuro.
  | { type: "turn"; at?: Spot; symmetric?: boolean }
  | { type: "spread"; at: Spot; symmetric?: boolean }
  | { type: "switch_half" | "next" }
  | { type: "hint"; at: Spot; digit: number }
  // Trails.
  | { type: "rules"; target: number; min_length: number }
  | { type: "lines"; lines: Line[] };

export interface KakuroSheet {
  kind: "kakuro";
  /** A sum of 0 is one that is still to be typed. */
  cells: CellView[][];
  chosen: Spot;
  missing: number;
}

export interface TrailsSheet extends Required<Omit<TrailsBoard, "id">> {
  chosen: Spot;
  /** The holes. */
  missing: number;
  highest_target: number;
}

export interface SheetState {
  board: KakuroSheet | TrailsSheet;
  puzzle: Puzzle;
  code: string;
  /** The least and the most rows or columns that can be chosen. */
  sides: [number, number];
  /** Nothing has been drawn or typed. */
  blank: boolean;
  /** Sums or digits are still to come. */
  copying: boolean;
  can_undo: boolean;
  can_redo: boolean;
  save: string;
}

export interface SheetMethods {
  /** One puzzle of each game is being copied in at a time. */
  edit: { request: Edit & { game: Game }; result: SheetState };
  /** The same on a spare sheet, which is then dropped. */
  try_edit: { request: Edit & { game: Game }; result: SheetState };
}
