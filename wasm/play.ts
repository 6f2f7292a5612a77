// The types of a game in play, and of a player's records.

import type { Step, TrailsStep } from "./hints.ts";
import type {
  Direction,
  Game,
  Level,
  Line,
  Nothing,
  Puzzle,
  Spot,
  TrailsBoard,
} from "./puzzles.ts";

export interface SumView {
  sum: number;
  state: "open" | "right" | "repeats" | "over" | "wrong";
  /** Its run goes through the chosen cell. */
  chosen?: true;
}

/** A white cell has a `digit`, which is 0 while it is empty. A black one may have sums. */
export interface CellView {
  digit?: number;
  given?: true;
  notes?: number[];
  /** The rule that its digit breaks. */
  conflict?: string;
  /** Where its digit is from, if not from the player. */
  shown?: "hint" | "answer";
  /** The chosen cell's run that it lies in. */
  tint?: Direction;
  across?: SumView;
  down?: SumView;
  /** It lies outside the puzzle's outline, and is not drawn. */
  outside?: true;
}

export interface RunView {
  sum: number;
  left: number;
  open: number;
  sets: { id: number; digits: number[]; struck: boolean }[];
}

export interface KakuroView {
  kind: "kakuro";
  cells: CellView[][];
  chosen: Spot;
  across: RunView;
  down: RunView;
  filled: number;
  whites: number;
  bookmarked: boolean;
  /** Why a full grid is not a win. */
  message: string;
}

export interface TrailsView extends Required<Omit<TrailsBoard, "id">> {
  in_hand: Line;
  sum: number;
  chosen: Spot;
  cells_left: number;
  stuck: boolean;
  message: string;
}

/** All that is stored of a game. */
export interface Stored {
  code: string;
  save: string;
  /** One line, for Today and Stats. */
  summary: string;
  /** False if the save holds no more than the puzzle's link does. */
  worth_keeping: boolean;
}

export interface Merged extends Stored {
  title: string;
  /** What the copy that was kept lacked. `other_board` takes the place of a game in progress. */
  gains: ("game" | "win" | "help" | "board" | "other_board")[];
}

/** Times are in milliseconds. */
export interface GameState {
  code: string;
  title: string;
  rows: number;
  cols: number;
  has_givens: boolean;
  /** The theme that another like it would have. */
  theme?: string;
  level?: Level | "beyond";
  date?: string;
  time: number;
  running: boolean;
  paused: boolean;
  outcome: "playing" | "won" | "shown";
  /** What to say once the game is over. */
  ending: string;
  share: string;
  stored: Stored;
  can_undo: boolean;
  can_redo: boolean;
  board: KakuroView | TrailsView;
}

export type Move =
  | { type: "undo" | "redo" | "restart" | "hint" | "check" | "see_answer" }
  /** Adds the digits, notes or lines of a position from the solver or a lesson. */
  | { type: "bring"; puzzle: Puzzle }
  /** Until the game is closed, Undo goes back no further than now. */
  | { type: "hold" }
  /** Goes on from what another tab has saved. */
  | { type: "follow"; save: string }
  | { type: "pause" | "hide"; on: boolean }
  | { type: "step"; rows: number; cols: number }
  | { type: "give_up"; answer: number[][] | Line[] }
  // Kakuro.
  | { type: "choose"; at: Spot }
  | { type: "enter" | "note"; digit: number; at?: Spot }
  | { type: "fill_notes" | "bookmark" | "return_to_bookmark" }
  /** Writes a hint's digit, or the marks that it leaves. */
  | { type: "apply"; step: Step }
  | { type: "erase_cells"; cells: Spot[] }
  | { type: "strike"; direction: Direction; set: number }
  | { type: "rewind"; answer: number[][] }
  // Trails.
  | { type: "press" | "drag"; at: Spot }
  | { type: "tap"; at?: Spot }
  | { type: "release" | "drop" | "erase" }
  | { type: "lay"; lines: Line[] }
  | { type: "take_back"; lines: number[] };

export type Streaks = Record<Game, { current: number; longest: number; worth_keeping: boolean }>;

export interface Daily {
  level: Level;
  state: "new" | "started" | "solved" | "shown";
}

export type Day = Record<Game, Daily> & { date: string; number: number };

export interface Today {
  today: Day;
  next_at: number;
  streaks: Streaks;
  /** The latest played first. `place` is the line among the summaries. */
  resume: { place: number; title: string; date?: string; percent_done: number; time: number }[];
  in_progress: number;
  /** `weekday` is that of the first, from 1 for Monday. `days` are those released so far. */
  month: { first: string; weekday: number; length: number; days: Day[] };
}

export interface Tally {
  title: string;
  solved: number;
  /** Oldest first. */
  latest: { time: number; helped: boolean }[];
  median: number;
  best?: number;
}

export interface PlayMethods {
  /** One game is open at a time. `now` is in milliseconds since 1970. */
  open: {
    request: {
      now: number;
      save?: string;
      code?: string;
      level?: Level | "beyond";
      date?: string;
      hidden?: boolean;
    };
    result: GameState;
  };
  move: { request: Move & { now: number }; result: GameState };
  position: { request: Nothing; result: Puzzle };
  /** How many right digits a `rewind` would take back. */
  cost_of_rewinding: { request: { answer: number[][] }; result: { right: number } };
  /** The `save` as it is to be stored, with the results of an older copy that was `kept`. */
  file_save: { request: { save: string; kept?: string }; result: Stored };
  /** The best of both copies. */
  merge_saves: { request: { save: string; kept?: string }; result: Merged };
  /** The board of `save` in place of the one that was `kept`, with the results of both. */
  restore_save: { request: { save: string; kept?: string }; result: Stored };
  /** The save without its game in progress. */
  put_away: { request: { save: string }; result: Stored };
  /** `summaries` has a line for each stored game. `rows` is the most to list for carrying on. */
  today: {
    request: { now: number; summaries: string; rows: number; months_back?: number };
    result: Today;
  };
  statistics: {
    request: { now: number; summaries: string };
    result: { streaks: Streaks; tallies: Tally[] };
  };
  best_time: {
    request: { code: string; level?: Level | "beyond"; summaries: string };
    result: { best?: number };
  };
  lesson: {
    request: { game: Game; technique: string; seed: string };
    result: {
      board: KakuroView | TrailsView;
      steps: Step[] | TrailsStep[];
      position: Puzzle;
      code: string;
    };
  };
  /** Whether the player has made a lesson's step in the open game, or another in its place. */
  practice: { request: { step: Step | TrailsStep }; result: { state: "open" | "done" | "other" } };
}
