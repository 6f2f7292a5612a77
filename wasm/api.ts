// The engine's requests and results. A test turns these types into a JSON schema and holds the
// engine's real output against it.

import type { Format, Picture, PrintOrder, ReadPuzzle } from "./files.ts";
import type {
  Game,
  GameState,
  KakuroView,
  Move,
  Streaks,
  Tally,
  Today,
  TrailsView,
} from "./play.ts";
import type {
  Diagnosis,
  Explanation,
  GeneratedKakuro,
  GeneratedTrails,
  Grade,
  Hint,
  KakuroOrder,
  Level,
  Offers,
  Puzzle,
  Question,
  Solution,
  Spot,
  Step,
  TrailsHint,
  TrailsOrder,
  TrailsStep,
} from "./puzzles.ts";
import type { Edit, SheetState } from "./sheets.ts";

type Nothing = Record<string, never>;

export interface Methods {
  solve: { request: Question & { count_up_to?: number }; result: Solution };
  check: { request: Question; result: Diagnosis };
  hint: { request: Question; result: Hint | TrailsHint };
  explain: { request: Question; result: Explanation };
  grade: { request: Question; result: Grade };
  mistakes: { request: Question; result: { cells: Spot[] } };
  winnable: { request: Question; result: { winnable: boolean } };
  /** Grades a link's puzzle, and gives its `date` back if it is that day's. */
  identify: { request: { code: string; date?: string }; result: Grade & { date?: string } };

  read: { request: { text: string }; result: { puzzles: ReadPuzzle[] } };
  /** `loss` says what the format leaves out of the player's position, if anything. */
  write: {
    request: { puzzle: Puzzle; format: Format; site?: string };
    result: { text: string; loss: string };
  };
  render: { request: Picture; result: { svg: string } };
  /** Each page is an SVG of that size in points. */
  print: { request: PrintOrder; result: { pages: string[]; width: number; height: number } };
  combos: {
    request: { length: number; with?: number[]; without?: number[] };
    result: { sums: { length: number; sum: number; sets: number[][] }[] };
  };
  /** One puzzle of each game is being copied in at a time. */
  edit: { request: Edit & { game: Game }; result: SheetState };

  offers: { request: Nothing; result: Offers };
  generate_kakuro: { request: KakuroOrder; result: GeneratedKakuro };
  generate_trails: { request: TrailsOrder; result: GeneratedTrails };
  daily_kakuro: { request: { date: string }; result: GeneratedKakuro };
  daily_trails: { request: { date: string }; result: GeneratedTrails };

  /** One game is open at a time. `now` is in milliseconds since 1970. */
  open: {
    request: { now: number; save?: string; code?: string; level?: Level | "beyond"; date?: string };
    result: GameState;
  };
  move: { request: Move & { now: number }; result: GameState };
  position: { request: Nothing; result: Puzzle };

  today: { request: { now: number; saves: string[]; months_back?: number }; result: Today };
  statistics: {
    request: { now: number; saves: string[] };
    result: { streaks: Streaks; tallies: Tally[] };
  };
  best_time: {
    request: { code: string; level?: Level | "beyond"; saves: string[] };
    result: { best?: number };
  };
  merge_saves: {
    request: { saves: string[]; incoming: unknown[] };
    result: { store: { code: string; save: string }[]; damaged: number };
  };

  techniques: {
    request: Nothing;
    result: Record<Game, { name: string; level: Level }[]> & { rules: Record<Game, string> };
  };
  kakuro_lesson: {
    request: { technique: string; seed: string };
    result: { board: KakuroView; steps: [Step]; code: string };
  };
  trails_lesson: {
    request: { technique: string; seed: string };
    result: { board: TrailsView; steps: [TrailsStep]; code: string };
  };
}
