import type { Game, Level } from "#engine";
import type { Wish } from "./dealer.ts";
import { engine } from "./engines.ts";

const offers = engine("offers", {});
const sides = {
  kakuro: [5, 7, 9, 12, 16, 20, 30],
  trails: [...new Set(offers.trails.map(({ side }) => side))],
};

export const largest = Math.max(...offers.kakuro.map((offer) => offer.largest_side));

export const sizesOf = (game: Game): { value: string; label: string }[] =>
  sides[game].map((side) => ({ value: String(side), label: `${side}×${side}` }));

export const canDeal = ({ game, rows, cols, level }: Wish): boolean =>
  [rows, cols].every(
    (side) =>
      side >= Math.min(...sides[game]) &&
      levelsAt(game, side, side).some((one) => one.offered && one.level === level),
  );

export function levelsAt(
  game: Game,
  rows: number,
  cols: number,
): { level: Level; offered: boolean }[] {
  return game === "kakuro"
    ? offers.kakuro.map(({ level, smallest_side }) => ({
        level,
        offered: Math.min(rows, cols) >= smallest_side,
      }))
    : offers.trails
        .filter(({ side }) => side === rows)
        .map(({ level }) => ({ level, offered: true }));
}
