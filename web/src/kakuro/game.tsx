import type { JSX } from "preact";
import type { CellView, KakuroSheet, KakuroView, Link, Spot, Step } from "#engine";
import type { FigureProps, GameRecord } from "../games.ts";
import type { Leaf } from "../hints/reading.ts";
import { CombinationTable } from "./CombinationTable.tsx";
import { KakuroBoard } from "./KakuroBoard.tsx";
import { KakuroPlay } from "./KakuroPlay.tsx";
import { mark, overlayOf } from "./marks.ts";
import { words } from "./words.ts";

function Figure(
  props: FigureProps & { board: KakuroView | KakuroSheet; leaf?: Leaf<Step, Link> },
): JSX.Element {
  const { board, leaf, marked = [], wrong = [], edit, painting } = props;
  const paint = (at: Spot, first: boolean): void =>
    edit?.({ type: first ? "turn" : "spread", at, ...painting });
  return (
    <KakuroBoard
      view={board}
      zoom={props.zoom}
      choose={edit && ((at, half) => edit({ type: "choose", at, half }))}
      paint={painting && paint}
      overlay={
        leaf
          ? overlayOf(leaf)
          : { marks: mark(wrong, { wrong: true }, mark(marked, { hinted: true })) }
      }
    />
  );
}

const answered = (cell: CellView, digit = 0): CellView =>
  cell.digit === undefined || cell.given || cell.digit === digit
    ? cell
    : { digit, shown: "answer" };

export const kakuro: GameRecord = {
  ...words,
  Play: KakuroPlay,
  Figure,
  Combinations: CombinationTable,
  hasPattern: true,
  startersAt: "easy",
  menuMoves: ({ bookmarked }: KakuroView) => [
    ["Fill in all notes", { type: "fill_notes" }],
    bookmarked
      ? ["Go back to the bookmark", { type: "return_to_bookmark" }]
      : ["Set a bookmark", { type: "bookmark" }],
  ],
  withAnswer: (board: KakuroSheet, answer: number[][]) => ({
    ...board,
    cells: board.cells.map((cells, row) =>
      cells.map((cell, col) => answered(cell, answer[row]?.[col])),
    ),
  }),
  answerAfter(steps: Step[]) {
    const digits: number[][] = [];
    for (const [row, col, digit] of steps.flatMap((step) => step.place))
      digits[row] = Object.assign(digits[row] ?? [], { [col]: digit });
    return digits;
  },
  pictureOf: ({ cells }: KakuroSheet, { puzzle }) => ({
    puzzle: {
      grid: puzzle.grid as string[][],
      outline: "outline" in puzzle && puzzle.outline,
      entries: cells.map((row) => row.map((cell) => cell.digit ?? 0)),
    },
    shown: cells.flatMap((all, row) =>
      all.flatMap((cell, col): Spot[] => (cell.shown ? [[row, col]] : [])),
    ),
  }),
};
