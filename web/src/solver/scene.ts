import type {
  CellView,
  Diagnosis,
  KakuroSheet,
  Line,
  Picture,
  SheetState,
  Spot,
  Step,
  TrailsSheet,
  TrailsStep,
} from "#engine";
import type { Showing } from "./useHelp.ts";

/** The sheet with whatever is being shown laid over it. */
export interface Scene {
  board: KakuroSheet | TrailsSheet;
  marked: Spot[];
  wrong: Spot[];
  step?: Step | TrailsStep;
}

type Answer = number[][] | Line[];

function withAnswer(board: Scene["board"], answer: Answer): Scene["board"] {
  if (board.kind === "trails") return { ...board, lines: answer as Line[] };
  const over = (cell: CellView, digit: number): CellView =>
    cell.digit === undefined || cell.given || cell.digit === digit
      ? cell
      : { digit, shown: "answer" };
  return {
    ...board,
    cells: board.cells.map((cells, row) =>
      cells.map((cell, col) => over(cell, (answer[row]?.[col] as number) ?? 0)),
    ),
  };
}

function answerSoFar(steps: (Step | TrailsStep)[]): Answer {
  const lines = steps.flatMap((step) => ("cited" in step && step.line ? [step.line] : []));
  const digits: number[][] = [];
  for (const [row, col, digit] of steps.flatMap((step) => ("place" in step ? step.place : [])))
    digits[row] = Object.assign(digits[row] ?? [], { [col]: digit });
  return lines.length ? lines : digits;
}

/** One scene, or two where two answers are shown. */
export function scenesOf(
  { board }: SheetState,
  diagnosis?: Diagnosis,
  showing?: Showing,
): [Scene, ...Scene[]] {
  const wrong = (diagnosis?.problems ?? []).flatMap(({ code, cells }) =>
    code === "wrong_entry" ? cells : [],
  );
  const plain = { board, wrong, marked: diagnosis?.marked ?? [] };
  if (!showing || "waiting" in showing) return [plain];
  if ("hint" in showing)
    return [{ ...plain, marked: "where" in showing.hint ? showing.hint.where : plain.marked }];
  if ("steps" in showing)
    return [
      {
        board: withAnswer(board, answerSoFar(showing.steps.slice(0, showing.at + 1))),
        marked: [],
        wrong: [],
        step: showing.steps[showing.at],
      },
    ];
  const marked = diagnosis?.problems.find(({ code }) => code === "multiple_answers")?.cells ?? [];
  const [first = plain, ...rest] = [showing.solution.answer, showing.solution.other].flatMap(
    (answer) => (answer ? [{ board: withAnswer(board, answer), marked, wrong: [] }] : []),
  );
  return [first, ...rest];
}

export function pictureOf({ puzzle }: SheetState, { board, marked, wrong, step }: Scene): Picture {
  const look = { coloured: true, marked: step?.cells ?? [...marked, ...wrong] };
  if (board.kind === "trails") return { ...look, puzzle: board };
  const entries = board.cells.map((cells) => cells.map((cell) => cell.digit ?? 0));
  const shown = board.cells.flatMap((cells, row) =>
    cells.flatMap((cell, col): Spot[] => (cell.shown ? [[row, col]] : [])),
  );
  return { ...look, puzzle: { grid: puzzle.grid as string[][], entries }, shown };
}
