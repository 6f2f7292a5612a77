import { loadEngine, type OfGame, type Puzzle } from "#engine";
import { Background } from "./background.ts";

/** For hints and checks. */
export const helper = new Background();
/** For new puzzles and the solver's checks, so that those never hold up a hint. */
export const maker = new Background();
/** The page's own instance, for moves and records, which take microseconds. */
export const engine = await loadEngine();

export function puzzleIn(code: string): Puzzle & OfGame {
  const [puzzle] = engine("read", { text: code }).puzzles;
  if (!puzzle || "error" in puzzle) throw new Error(puzzle?.error.message);
  return puzzle;
}

export const newSeed = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((seed, part) => seed + part.toString(36), "");
