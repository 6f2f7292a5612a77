import type { Game, Level, Origin } from "#engine";
import { maker, newSeed } from "./engines.ts";

export interface Wish {
  game: Game;
  rows: number;
  cols: number;
  level: Level;
  starters: boolean;
}

const ready = new Map<string, Origin>();

function make({ game, rows, cols, level, starters }: Wish, seed: string): Promise<Origin> {
  const order = { rows, cols, level, seed };
  return game === "trails"
    ? maker.ask("generate_trails", order)
    : maker.ask("generate_kakuro", { ...order, givens: starters ? 25 : 0 });
}

const keyOf = ({ game, rows, cols, level, starters }: Wish): string =>
  [game, rows, cols, level, starters].join();

/** A puzzle to the wish. Without a seed it is a random one, and the next like it is made ahead. */
export async function deal(wish: Wish, seed?: string): Promise<Origin> {
  if (seed) return make(wish, seed);
  const key = keyOf(wish);
  const puzzle = ready.get(key) ?? (await make(wish, newSeed()));
  ready.delete(key);
  // A failure here shows itself when that puzzle is asked for.
  make(wish, newSeed()).then(
    (next) => ready.set(key, next),
    () => {},
  );
  return puzzle;
}
