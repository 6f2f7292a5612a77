// The types of puzzles, and of what the engine says about them.

import type { Hint, Step, TrailsHint, TrailsStep } from "./hints.ts";

/** Row and column, from 0. */
export type Spot = [number, number];
/** Row, column and digit. */
export type Placed = [number, number, number];
export type Level = "easy" | "medium" | "hard" | "expert" | "master";
export type Direction = "across" | "down";

export type Game = "kakuro" | "trails";
export type OfGame = { kind: Game };
/** A puzzle's `id` comes back in its result. */
export type Named = { id?: string | number };

export interface Failure {
  code:
    | "unreadable"
    | "too_large"
    | "bad_option"
    | "not_offered"
    | "impossible"
    | "no_answer"
    | "several_answers"
    | "duplicate"
    | "out_of_budget";
  message: string;
}

export interface KakuroPuzzle extends Named {
  kind?: "kakuro";
  /** Each cell is `#`, `.`, a given digit or `DOWN\ACROSS`. */
  grid: string[][];
  /** It is drawn without the blank black cells outside it. */
  outline?: boolean;
  entries?: number[][];
  notes?: number[][][];
  last_move?: Spot;
}

/** A made puzzle has an `index` in its seed's series, or a `date` and `number`. */
export interface Origin extends OfGame {
  /** The whole puzzle, as links and saves carry it. */
  code: string;
  seed: string;
  index?: number;
  date?: string;
  number?: number;
  level?: Level | "beyond";
  score?: number;
}

export interface GeneratedKakuro extends KakuroPuzzle, Origin {
  kind: "kakuro";
  answer: number[][];
}

export interface Order {
  rows?: number;
  cols?: number;
  seed: string;
  level?: Level | "any";
  budget?: number;
  /** The name of one of the menu's `themes`, whose options then are the defaults. */
  theme?: string;
}

export type Shape = "round" | "diamond" | "heart" | "ring";

export interface KakuroOrder extends Order {
  /** A percentage of the white cells. */
  givens?: number | "minimal";
  symmetry?: "half-turn" | "quarter-turn" | "mirror" | "diagonal" | "none";
  max_run?: number;
  /** A pattern to fill, or several to fill in turn, in place of the size and the two above. */
  layout?: KakuroPuzzle | KakuroPuzzle[];
  max_sum?: number;
  /** A name, or a grid whose white cells are inside the shape. */
  shape?: Shape | KakuroPuzzle;
  /** To finish. Its sums stay, its digits are the answer's, and `?` may be black or white. */
  draft?: KakuroPuzzle;
}

export interface Solution {
  status: "unique" | "multiple" | "none" | "unknown";
  answer?: number[][] | Line[];
  other?: number[][] | Line[];
  /** The cells in which those two differ. */
  differences?: Spot[];
  problems?: Problem[];
  answers?: number;
  answers_exact?: boolean;
}

export interface Explanation {
  status: "unique" | "multiple";
  level: Level | "beyond";
  score: number;
  steps: Step[] | TrailsStep[];
}

export interface Grade {
  status: "unique" | "multiple";
  level: Level | "beyond";
  score: number;
  techniques: Record<string, number>;
  /** For Trails. */
  quality?: Record<"turns" | "horizontal" | "shapes" | "lengths" | "top_digit" | "twins", number>;
}

export type Line = Spot[];

export interface TrailsBoard extends Named {
  kind: "trails";
  /** 0 is a hole. */
  grid: number[][];
  target?: number;
  min_length?: number;
  lines?: Line[];
}

export interface TrailsOrder extends Order {
  target?: number;
  min_length?: number;
}

export interface GeneratedTrails extends TrailsBoard, Origin {
  kind: "trails";
  answer: Line[];
}

export interface Offers {
  trails: { level: Level; side: number; lowest_target: number; highest_target: number }[];
  kakuro: {
    level: Level;
    smallest_side: number;
    largest_side: number;
    /** Rows and columns, below `smallest_side`. */
    other_sizes: number[][];
    shapes: { shape: Shape; smallest_side: number }[];
  }[];
}

export interface Menu {
  sides: number[];
  usual_side: number;
  range: [least: number, most: number];
  /** A shape's `picture` has 1 for each cell inside it. Other themes have no rows. */
  themes: { name: string; picture: number[][] }[];
  most_printed: number;
  levels: { level: Level; offered: boolean }[];
  /** The wanted levels that are on offer, rising; and the nearest on offer to the first. */
  ramp: Level[];
  nearest: Level;
}

export type Puzzle = KakuroPuzzle | TrailsBoard;

export interface Problem {
  code:
    | "missing_sum"
    | "stray_sum"
    | "impossible_sum"
    | "long_run"
    | "repeated_given"
    | "totals_differ"
    | "conflict"
    | "multiple_answers"
    | "wrong_entry"
    | "repeated_entry"
    | "broken_sum"
    | "illegal_line"
    | "area_sum"
    | "no_line"
    | "no_cover";
  message: string;
  cells: Spot[];
}

export interface Repair {
  message: string;
  changes: { row: number; col: number; cell: string | number }[];
  /** Of the repaired puzzle. */
  status: "unique" | "multiple";
}

export interface Diagnosis {
  status: Solution["status"];
  problems: Problem[];
  /** Likeliest first. */
  repairs: Repair[];
  /** The first so many `repairs` work equally well, so only the original can tell which is true. */
  doubt?: { message: string; cells: Spot[]; repairs: number };
  /** The cells that are worth drawing. */
  marked: Spot[];
  /** The player's wrong digits. */
  mistakes?: Spot[];
  /** How many of each a small screen shows unasked. */
  in_view?: { problems: number; repairs: number };
}

export interface Question {
  puzzle: Puzzle;
  budget?: number;
}

export type Nothing = Record<string, never>;
export type Reply<Found> = Found & OfGame & Named;
type Sets = { length: number; sum: number; sets: number[][] };

export interface PuzzleMethods {
  solve: { request: Question & { count_up_to?: number }; result: Reply<Solution> };
  /** While a puzzle is still being copied, only what is certain is said. */
  check: { request: Question & { copying?: boolean }; result: Reply<Diagnosis> };
  hint: { request: Question; result: Reply<Hint | TrailsHint> };
  explain: { request: Question; result: Reply<Explanation> };
  grade: { request: Question; result: Reply<Grade> };
  combos: {
    request: { length: number; with?: number[]; without?: number[]; sum?: number };
    /** With a `sum`, its `sets` are at the top too. `why_none` is empty if there is a set. */
    result: Partial<Sets> & { length: number; sums: Sets[]; why_none: string };
  };
  offers: { request: Nothing; result: Offers };
  generate_kakuro: { request: KakuroOrder & { index?: number }; result: GeneratedKakuro };
  generate_trails: { request: TrailsOrder & { index?: number }; result: GeneratedTrails };
  /** `count` of a seed's series, at one `level` or rising through the `levels` in equal parts. */
  series: {
    request: (KakuroOrder | TrailsOrder) & {
      game: Game;
      count: number;
      start?: number;
      levels?: Level[];
      /** It rises through these as through the levels. */
      sizes?: { rows: number; cols: number }[];
      /** Earlier puzzles, to be left out with their near twins. */
      exclude?: Puzzle[];
    };
    result: { puzzles: (GeneratedKakuro | GeneratedTrails)[] };
  };
  /** With `now`, a daily that is not out yet is refused. */
  daily_kakuro: { request: { date: string; now?: number }; result: GeneratedKakuro };
  daily_trails: { request: { date: string; now?: number }; result: GeneratedTrails };
}

export interface AdviceMethods {
  mistakes: { request: Question; result: { cells: Spot[]; answer: number[][] } };
  /** A Kakuro's `hint` with only its first step, and so perhaps no `place`. */
  first_step: { request: Question; result: Hint | { where: Spot[]; why: string; steps: Step[] } };
  winnable: { request: Question; result: { winnable: boolean } };
  /** Grades a link's puzzle, and gives its `date` if it is a daily. The link's is only a claim. */
  identify: {
    request: { code: string; now: number; date?: string };
    result: Reply<Grade> & { date?: string };
  };
  /** What the app offers at a size, by default the usual one, to someone who wants those levels. */
  menu: {
    request: { game: Game; theme?: string; rows?: number; cols?: number; levels: Level[] };
    result: Menu;
  };
  techniques: {
    request: Nothing;
    result: Record<Game, { name: string; level: Level }[]> & { rules: Record<Game, string> };
  };
}
