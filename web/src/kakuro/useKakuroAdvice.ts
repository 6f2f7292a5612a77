import type { Hint, KakuroView, Move, Spot } from "#engine";
import { engine, helper } from "../engine/engines.ts";
import { type Remark, stepRemark } from "../play/Talk.tsx";
import { useAdvice } from "../play/useAdvice.ts";
import { type Marks, mark, marksOf } from "./marks.ts";

/** A hint is at stage 0 for where to look, and then at each of its steps in turn. */
type Found = { hint: Hint; stage: number } | { wrong: Spot[] };

interface KakuroAdvice {
  remark?: Remark;
  marks?: Marks;
  hintName: string;
  hint: () => void;
  check: () => void;
}

export function useKakuroAdvice(view: KakuroView, play: (move: Move) => void): KakuroAdvice {
  const { found, trouble, show, ask } = useAdvice<Found>(
    view.cells.map((cells) => cells.map((cell) => cell.digit).join("")).join(),
  );
  const dismiss = (): void => show(undefined);
  const usual = {
    hintName: "Hint",
    check: () =>
      ask(
        helper
          .ask("mistakes", { puzzle: engine("position", {}) })
          .then(({ cells }) => ({ wrong: cells })),
      ),
    hint: () => {
      play({ type: "hint" });
      ask(
        helper
          .ask("hint", { puzzle: engine("position", {}) })
          .then((hint) => ({ hint: hint as Hint, stage: 0 })),
      );
    },
  };
  if (!found)
    return { ...usual, remark: trouble ? { text: trouble, tone: "wrong", dismiss } : undefined };

  const aboutWrong = (cells: Spot[], text: string): KakuroAdvice => ({
    ...usual,
    marks: mark(cells, { wrong: true }),
    remark: {
      text,
      tone: "wrong",
      dismiss,
      action: { name: "Go back to before the first", act: () => play({ type: "rewind", cells }) },
    },
  });
  if ("wrong" in found) {
    const count = found.wrong.length;
    if (count > 0)
      return aboutWrong(
        found.wrong,
        count === 1 ? "One digit is wrong." : `${count} digits are wrong.`,
      );
    return { ...usual, remark: { text: "Every digit so far is right.", tone: "right", dismiss } };
  }

  const { hint, stage } = found;
  if ("mistakes" in hint) return aboutWrong(hint.mistakes, hint.why);
  if (!("place" in hint)) return { ...usual, remark: { text: hint.why, dismiss } };
  const step = hint.steps[stage - 1];
  if (!step) {
    const [row = 0, col = 0] = hint.where[0] ?? [];
    const text = `Look at the outlined cells, from row ${row + 1}, column ${col + 1}.`;
    return {
      ...usual,
      marks: mark(hint.where, { hinted: true }),
      remark: { text, dismiss },
      hintName: "Why",
      hint: () => show({ hint, stage: 1 }),
    };
  }
  const [row, col, digit] = hint.place;
  return {
    ...usual,
    marks: marksOf(step, true),
    remark: { ...stepRemark(hint.steps, stage, (next) => show({ hint, stage: next })), dismiss },
    hintName: "Digit",
    hint: () => play({ type: "enter", digit, at: [row, col] }),
  };
}
