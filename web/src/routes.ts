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

export const dealAddress = ({ game, rows, cols, level, starters, theme }: Wish): string =>
  `#/deal/${game}/${rows}x${cols}/${[level, theme, starters && "starters"].filter(Boolean).join("+")}`;
