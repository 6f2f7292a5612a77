import type { Placed, Spot, Step } from "#engine";

/** What is drawn over one cell. */
export interface Mark {
  hinted?: boolean;
  /** The step's result is here. */
  target?: boolean;
  wrong?: boolean;
  /** Digits that are ruled out. */
  out?: string;
  /** Its place in a chain. */
  order?: number;
}

export type Marks = Map<string, Mark>;

export function mark(cells: (Spot | Placed)[], how: Mark, marks: Marks = new Map()): Marks {
  for (const [row, col] of cells)
    marks.set(`${row},${col}`, { ...marks.get(`${row},${col}`), ...how });
  return marks;
}

/** A step's cells and, once it is `told`, what it finds there. */
export function marksOf(step: Step, told: boolean): Marks {
  const marks = mark(step.cells, { hinted: true });
  if (!told) return marks;
  mark([...step.place, ...step.remove], { target: true }, marks);
  for (const [row, col, digit] of step.remove)
    mark([[row, col]], { out: `${marks.get(`${row},${col}`)?.out ?? ""}${digit}` }, marks);
  for (const [index, link] of step.links?.entries() ?? [])
    mark(link.remove, { order: index + 1 }, marks);
  return marks;
}
