// The types of puzzles as text, pictures and pages.

import type { Failure, Game, Named, OfGame, Puzzle, Spot } from "./puzzles.ts";

export type Format = "text" | "json" | "csv" | "link" | "puzzlink" | "pzprv3";
export type Style = "black" | "grey" | "ink-saving";
export type Paper = "a4" | "a5" | "letter" | "6x9" | "7x10" | "8x10" | "8.5x11";

/** In points. */
export type Size = { width: number; height: number };

/** It has a `warning` if the text could have meant something else. */
export type ReadPuzzle = Named & ((Puzzle & OfGame & { warning?: string }) | { error: Failure });

export interface Picture {
  /** Its entries, notes or lines are drawn too. */
  puzzle: Puzzle;
  style?: Style;
  title?: string;
  /** A cell's side in millimetres. */
  cell?: number;
  answer?: boolean;
  budget?: number;
  coloured?: boolean;
  /** Cells whose digits get a colour of their own. */
  shown?: Spot[];
  /** Cells to outline. */
  marked?: Spot[];
}

export interface Pages
  extends Partial<
    Record<"title" | "subtitle" | "author" | "copyright" | "isbn" | "rules", string>
  > {
  puzzles: Puzzle[];
  paper?: Paper;
  per_page?: 1 | 2 | 4 | 6;
  style?: Style;
  large_print?: boolean;
  first_number?: number;
  budget?: number;
}

type FrontPart = "title_page" | "copyright" | "contents" | "rules";
type Part = FrontPart | "sections" | "levels" | "page_numbers" | "answers" | "name_line";

export type BookOrder = Pages & { worksheet?: boolean; parts?: Partial<Record<Part, boolean>> };
export type PrintOrder = Pages & { answers?: boolean; name_line?: boolean };

export interface FileMethods {
  /** `game` makes every puzzle one of that game; `prefer` decides only for digits that suit both. */
  read: {
    request: { text: string; game?: Game; prefer?: Game; target?: number; min_length?: number };
    result: { puzzles: ReadPuzzle[] };
  };
  /** `loss` says what the format leaves out of the player's position, if anything. */
  write: {
    request: { puzzle: Puzzle; format: Format; site?: string };
    result: Named & { text: string; loss: string };
  };
  render: { request: Picture; result: Named & Size & { svg: string } };
  /** `svg` has each of the `pages`. */
  book: { request: BookOrder; result: Size & { puzzles: number; pages: number; svg: string[] } };
  /** A worksheet. Each page is an SVG. */
  print: { request: PrintOrder; result: Size & { pages: string[] } };
}
