import type { Game } from "#engine";
import type { Wish } from "./engine/dealer.ts";
import { Signal } from "./store/signal.ts";

// Addresses use the fragment, so the app works from any folder of any host, and no puzzle is sent.
const parts = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

export const route = new Signal(parts());
addEventListener("hashchange", () => route.set(parts()));

export const playAddress = (code: string, date?: string): string =>
  `#/play/${code}${date ? `/${date}` : ""}`;
export const dailyAddress = (game: Game, date: string): string => `#/daily/${game}/${date}`;
/** The daily that a shared text links to. */
export function dailyIn(text: string): { game: Game; date: string } | undefined {
  const [, game, date] = text.match(/#\/daily\/(kakuro|trails)\/(\S+)\s*$/) ?? [];
  return date ? { game: game as Game, date } : undefined;
}

export const dealAddress = ({ game, rows, cols, level, starters }: Wish): string =>
  `#/deal/${game}/${rows}x${cols}/${level}${starters ? "+starters" : ""}`;

export function wishAt([game, size = "", choice = ""]: string[]): Wish {
  const [rows = 0, cols = rows] = size.split("x").map(Number);
  const [level, starters] = choice.split("+");
  // The engine checks the level and the size.
  return {
    game: game === "trails" ? game : "kakuro",
    rows,
    cols,
    level: level as Wish["level"],
    starters: starters === "starters",
  };
}
