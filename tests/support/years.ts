import { loadEngine } from "../../wasm/node.ts";

const dayMillis = 86_400_000;
const firstDay = Date.parse("2026-01-01T15:00Z");

interface Played {
  code: string;
  level?: string;
  answer: number[][] | number[][][];
}

/** Every cell gets three notes, and then its digit. */
function kakuroTurns(answer: number[][]): number[][][] {
  const cells = answer.flat().flatMap((digit, cell) => (digit ? [[cell, digit]] : []));
  return [
    ...cells.flatMap(([cell = 0]) => [1, 2, 4].map((note) => [[cell, 0, note]])),
    ...cells.map((placed) => [[...placed, 7]]),
  ];
}

function saveOf({ code, level, answer }: Played, day: number, wins: boolean): string {
  const all = code.startsWith("k")
    ? kakuroTurns(answer as number[][])
    : (answer as number[][][]).map((line) => [line.map(([row = 0, col = 0]) => 7 * row + col)]);
  const turns = wins ? all : all.slice(0, -3);
  const at = firstDay + day * dayMillis;
  const time = 60_000 + ((day * 7919) % 600_000);
  const hints = day % 3;
  return JSON.stringify({
    version: 1,
    puzzle: code,
    level,
    date: new Date(at).toISOString().slice(0, 10),
    time,
    played_at: at,
    hints,
    gave_up: false,
    percent_done: wins ? 100 : 90,
    win: wins ? { at, time, hints } : undefined,
    done: turns.length,
    turns,
  });
}

/**
 * A backup of both dailies of ten years, 7,300 games, and the time of its last day. One day in a
 * hundred is left unfinished. The real dailies take half a minute to make, so `standIns` are quicker
 * puzzles under their dates.
 */
export async function tenYears(standIns: boolean): Promise<{ backup: string; now: number }> {
  const engine = await loadEngine();
  const days = 3650;
  const saves = Array.from({ length: days }, (_, day) => {
    const date = new Date(firstDay + day * dayMillis).toISOString().slice(0, 10);
    const order = { seed: "years", index: day, level: "any" } as const;
    const puzzles = standIns
      ? [
          engine("generate_kakuro", { ...order, rows: 9, cols: 9 }),
          engine("generate_trails", { ...order, rows: 7, cols: 7 }),
        ]
      : [engine("daily_kakuro", { date }), engine("daily_trails", { date })];
    return puzzles.map((puzzle) => saveOf(puzzle, day, day % 100 !== 0));
  }).flat();
  return { backup: JSON.stringify({ addend: 1, saves }), now: firstDay + (days - 1) * dayMillis };
}
