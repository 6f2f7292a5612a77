import type { Game, Level, Origin } from "#engine";
import { maker, newSeed } from "./engines.ts";

export interface Wish {
  game: Game;
  rows: number;
  cols: number;
  level: Level;
  starters: boolean;
  theme?: string;
}

const ready = new Map<string, Origin>();
let coming: { key: string; puzzle: Promise<Origin> } | undefined;

const percentOfStarters = 25;
const make = ({ game, starters, ...order }: Wish, seed: string): Promise<Origin> =>
  maker.ask(`generate_${game}`, { ...order, seed, ...(starters && { givens: percentOfStarters }) });

const keyOf = ({ game, rows, cols, level, starters, theme }: Wish): string =>
  [game, rows, cols, level, starters, theme].join();

/** A random puzzle to the wish, which stays ready until it is dealt. */
async function stock(wish: Wish): Promise<Origin> {
  const key = keyOf(wish);
  const made = ready.get(key);
  if (made) return made;
  if (coming?.key !== key || !maker.isWorkingOn(coming.puzzle))
    coming = { key, puzzle: make(wish, newSeed()) };
  const puzzle = await coming.puzzle;
  ready.set(key, puzzle);
  return puzzle;
}

/** A failure here shows itself when that puzzle is asked for. */
export function makeAhead(wish: Wish): void {
  stock(wish).catch(() => {});
}

/** A puzzle to the wish. Without a seed it is a random one, and the next like it is made ahead. */
export async function deal(wish: Wish, seed?: string): Promise<Origin> {
  if (seed) return make(wish, seed);
  const puzzle = await stock(wish);
  ready.delete(keyOf(wish));
  makeAhead(wish);
  return puzzle;
}
