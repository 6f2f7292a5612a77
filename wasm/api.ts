// The engine's requests and results. A test turns this file into a JSON schema and holds the
// engine's real output against it.

/** Row and column, from 0. */
export type Spot = [number, number];
/** Row, column and digit. */
export type Placed = [number, number, number];
export type Level = "easy" | "medium" | "hard" | "expert" | "master";
export type Direction = "across" | "down";

export interface Failure {
  code: "unreadable" | "too_large" | "bad_option" | "not_offered" | "impossible" | "no_answer" | "multiple_answers" | "out_of_budget";
  message: string;
}

export interface KakuroPuzzle {
  kind?: "kakuro";
  /** Each cell is `#`, `.`, a given digit or `DOWN\ACROSS`. */
  grid: string[][];
  entries?: number[][];
  notes?: number[][][];
  last_move?: Spot;
}

export interface GeneratedKakuro extends KakuroPuzzle {
  answer: number[][];
  seed: string;
  index: number;
  level?: Level;
  score?: number;
}

export interface KakuroOrder {
  rows: number;
  cols: number;
  seed: string;
  index?: number;
  level?: Level | "any";
  /** A percentage of the white cells. */
  givens?: number | "minimal";
  symmetry?: "half-turn" | "mirror" | "none";
  max_run?: number;
  budget?: number;
}

export interface Solution {
  status: "unique" | "multiple" | "none" | "unknown";
  answer?: number[][];
  other?: number[][];
  answers?: number;
  answers_exact?: boolean;
}

export interface Link {
  text: string;
  cells: Spot[];
  remove: Placed[];
}

export interface Step extends Link {
  technique: string;
  place: Placed[];
  /** The cells that it reasons about: a pair, a block, the corners of an X-wing. */
  group?: Spot[];
  links?: Link[];
}

export type Hint =
  | { where: Spot[]; why: string; steps: Step[]; place: Placed }
  | { mistakes: Spot[]; why: string }
  | { done: true; why: string }
  | { nothing_forced: true; why: string };

export interface Explanation {
  status: "unique" | "multiple";
  level: Level | "beyond";
  score: number;
  steps: Step[];
}

export interface Grade {
  level: Level | "beyond";
  score: number;
  techniques: Record<string, number>;
}

export interface Offers {
  kakuro: { level: Level; smallest_side: number; largest_side: number }[];
}

export interface Question {
  puzzle: KakuroPuzzle;
  budget?: number;
}

export interface SumView {
  sum: number;
  state: "open" | "right" | "repeats" | "over" | "wrong";
  /** Its run goes through the chosen cell. */
  chosen: boolean;
}

export interface BlackView {
  white: false;
  across?: SumView;
  down?: SumView;
}

export interface WhiteView {
  white: true;
  /** 0 if the cell is empty. */
  digit: number;
  given: boolean;
  conflict: boolean;
  across_sum: number;
  down_sum: number;
  /** The chosen cell's run that it lies in. */
  tint?: Direction;
}

export interface KakuroView {
  cells: (BlackView | WhiteView)[][];
  chosen: Spot;
  filled: number;
  whites: number;
  can_undo: boolean;
  can_redo: boolean;
  won: boolean;
  why_not_won: string;
}

export type KakuroMove =
  | { type: "choose"; row: number; col: number }
  | { type: "step"; rows: number; cols: number }
  | { type: "enter"; digit: number }
  | { type: "undo" | "redo" };

export interface Methods {
  solve: {
    request: { puzzle: KakuroPuzzle; count_up_to?: number; budget?: number };
    result: Solution;
  };
  hint: { request: Question; result: Hint };
  explain: { request: Question; result: Explanation };
  grade: { request: Question; result: Grade };
  offers: { request: Record<string, never>; result: Offers };
  generate_kakuro: { request: KakuroOrder; result: GeneratedKakuro };
  start_kakuro: { request: { puzzle: KakuroPuzzle }; result: KakuroView };
  move_kakuro: { request: KakuroMove; result: KakuroView };
}
