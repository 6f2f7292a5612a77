import type { JSX } from "preact";
import type {
  Edit,
  Game,
  GameState,
  Level,
  Move,
  Picture,
  Puzzle,
  SheetState,
  Solution,
} from "#engine";
import type { AnyStep } from "./hints/reading.ts";
import { kakuro } from "./kakuro/game.tsx";
import type { Session } from "./play/useSession.ts";
import type { Scene } from "./solver/scene.ts";
import { trails } from "./trails/game.tsx";
import { optionsOf } from "./ui/Choice.tsx";
import type { Complain } from "./ui/Fields.tsx";

export interface Words {
  about: string;
  levels: Partial<Record<Level, string>>;
  /** Said in place of the level, for a theme that has only one. */
  themes: Partial<Record<string, string>>;
  legend: [sign: string, meaning: string][];
  sheet: { blank?: string; missing: string; noMore: string };
  /** Each technique's name for players, and its idea. The engine supplies the examples. */
  lessons: Record<string, [name: string, idea: string]>;
}

type View = GameState["board"];
type Sheet = SheetState["board"];

export interface FigureProps extends Partial<Pick<Scene, "marked" | "wrong" | "leaf">> {
  board: View | Sheet;
  zoom?: number;
  /** Without it, the board is only a picture. */
  edit?: (edit: Edit) => void;
  painting?: { symmetric: boolean };
}

/** All that the shared pages ask of a game. It is only ever given its own boards and steps. */
export interface GameRecord extends Words {
  Play(props: Session & { view: View }): JSX.Element;
  Figure(props: FigureProps): JSX.Element;
  Tutorial?(props: { puzzle: Puzzle; done: () => void }): JSX.Element;
  Combinations?(): JSX.Element;
  RuleFields?(props: { board: Sheet; edit: (edit: Edit) => void; complain: Complain }): JSX.Element;
  /** The solver's tools for black cells and sums. */
  hasPattern?: true;
  startersAt?: Level;
  menuMoves(view: View): [name: string, move: Move][];
  withAnswer(board: Sheet, answer: NonNullable<Solution["answer"]>): Sheet;
  answerAfter(steps: AnyStep[]): NonNullable<Solution["answer"]>;
  pictureOf(board: Sheet, state: SheetState): Picture;
}

export const recordOf: Record<Game, GameRecord> = { kakuro, trails };
export const games = Object.keys(recordOf) as [Game, ...Game[]];
export const gameOptions = optionsOf(games);
export const gameNamed = (name?: string): Game => games.find((one) => one === name) ?? games[0];
