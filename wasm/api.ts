// The engine's requests and results. A test turns these types into a JSON schema and holds the
// engine's real output against it.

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
  Explanation,
  GeneratedKakuro,
  GeneratedTrails,
  Grade,
  Hint,
  KakuroOrder,
  KakuroPuzzle,
  Level,
  Offers,
  Question,
  Solution,
  Spot,
  Step,
  TrailsBoard,
  TrailsHint,
  TrailsOrder,
  TrailsStep,
} from "./puzzles.ts";

type Nothing = Record<string, never>;

export interface Methods {
  solve: { request: Question & { count_up_to?: number }; result: Solution };
  hint: { request: Question; result: Hint | TrailsHint };
  explain: { request: Question; result: Explanation };
  grade: { request: Question; result: Grade };
  mistakes: { request: Question; result: { cells: Spot[] } };
  winnable: { request: Question; result: { winnable: boolean } };
  /** Grades a link's puzzle, and gives its `date` back if it is that day's. */
  identify: { request: { code: string; date?: string }; result: Grade & { date?: string } };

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
  position: { request: Nothing; result: KakuroPuzzle | TrailsBoard };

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

  techniques: { request: Nothing; result: Record<Game, { name: string; level: Level }[]> };
  kakuro_lesson: {
    request: { technique: string; seed: string };
    result: { board: KakuroView; step: Step; code: string };
  };
  trails_lesson: {
    request: { technique: string; seed: string };
    result: { board: TrailsView; step: TrailsStep; code: string };
  };
}
