import type { Diagnosis, Picture, SheetState, Spot, Step, TrailsStep } from "#engine";
import { recordOf } from "../games.ts";
import type { Showing } from "./useHelp.ts";

/** The sheet with whatever is being shown laid over it. */
export interface Scene {
  board: SheetState["board"];
  marked: Spot[];
  wrong: Spot[];
  step?: Step | TrailsStep;
}

/** One scene, or two where two answers are shown. */
export function scenesOf(
  { board }: SheetState,
  diagnosis?: Diagnosis,
  showing?: Showing,
): [Scene, ...Scene[]] {
  const { withAnswer, answerAfter } = recordOf[board.kind];
  const plain = { board, wrong: diagnosis?.mistakes ?? [], marked: diagnosis?.marked ?? [] };
  if (!showing || "waiting" in showing) return [plain];
  if ("hint" in showing)
    return [{ ...plain, marked: "where" in showing.hint ? showing.hint.where : plain.marked }];
  if ("steps" in showing)
    return [
      {
        board: withAnswer(board, answerAfter(showing.steps.slice(0, showing.at + 1))),
        marked: [],
        wrong: [],
        step: showing.steps[showing.at],
      },
    ];
  const marked = showing.solution.differences ?? [];
  const [first = plain, ...rest] = [showing.solution.answer, showing.solution.other].flatMap(
    (answer) => (answer ? [{ board: withAnswer(board, answer), marked, wrong: [] }] : []),
  );
  return [first, ...rest];
}

export const pictureOf = (state: SheetState, { board, marked, wrong, step }: Scene): Picture => ({
  ...recordOf[board.kind].pictureOf(board, state),
  coloured: true,
  marked: step?.cells ?? [...marked, ...wrong],
});
