// The engine's requests and results. A test turns these types into a JSON schema and holds the
// engine's real output against it.

import type { BookOrder, Format, Picture, PrintOrder, ReadPuzzle, Size } from "./files.ts";
import type {
  GameState,
  KakuroView,
  Merged,
  Move,
  Stored,
  Streaks,
  Tally,
  Today,
  TrailsView,
} from "./play.ts";
import type {
  Diagnosis,
  Explanation,
  Game,
  GeneratedKakuro,
  GeneratedTrails,
  Grade,
  Hint,
  KakuroOrder,
  Level,
  Menu,
  Named,
  Offers,
  OfGame,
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

export type Nothing = Record<string, never>;

type Reply<Found> = Found & OfGame & Named;

type Sets = { length: number; sum: number; sets: number[][] };

export interface Methods {
  solve: { request: Question & { count_up_to?: number }; result: Reply<Solution> };
  /** While a puzzle is still being copied, only what is certain is said. */
  check: { request: Question & { copying?: boolean }; result: Reply<Diagnosis> };
  hint: { request: Question; result: Reply<Hint | TrailsHint> };
  explain: { request: Question; result: Reply<Explanation> };
  grade: { request: Question; result: Reply<Grade> };
  mistakes: { request: Question; result: { cells: Spot[]; answer: number[][] } };
  winnable: { request: Question; result: { winnable: boolean } };
  /** Grades a link's puzzle, and gives its `date` if it is a daily. The link's is only a claim. */
  identify: {
    request: { code: string; now: number; date?: string };
    result: Reply<Grade> & { date?: string };
  };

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
  combos: {
    request: { length: number; with?: number[]; without?: number[]; sum?: number };
    /** With a `sum`, its `sets` are at the top too. `why_none` is empty if there is a set. */
    result: Partial<Sets> & { length: number; sums: Sets[]; why_none: string };
  };
  /** One puzzle of each game is being copied in at a time. */
  edit: { request: Edit & { game: Game }; result: SheetState };
  /** The same on a spare sheet, which is then dropped. */
  try_edit: { request: Edit & { game: Game }; result: SheetState };

  offers: { request: Nothing; result: Offers };
  /** What the app offers at a size, by default the usual one, to someone who wants those levels. */
  menu: { request: { game: Game; rows?: number; cols?: number; levels: Level[] }; result: Menu };
  generate_kakuro: { request: KakuroOrder & { index?: number }; result: GeneratedKakuro };
  generate_trails: { request: TrailsOrder & { index?: number }; result: GeneratedTrails };
  /** `count` of a seed's series, at one `level` or rising through the `levels` in equal parts. */
  series: {
    request: (KakuroOrder | TrailsOrder) & {
      game: Game;
      count: number;
      start?: number;
      levels?: Level[];
    };
    result: { puzzles: (GeneratedKakuro | GeneratedTrails)[] };
  };
  /** With `now`, a daily that is not out yet is refused. */
  daily_kakuro: { request: { date: string; now?: number }; result: GeneratedKakuro };
  daily_trails: { request: { date: string; now?: number }; result: GeneratedTrails };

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

  techniques: {
    request: Nothing;
    result: Record<Game, { name: string; level: Level }[]> & { rules: Record<Game, string> };
  };
  lesson: {
    request: { game: Game; technique: string; seed: string };
    result: { board: KakuroView | TrailsView; steps: [Step | TrailsStep]; code: string };
  };
}
