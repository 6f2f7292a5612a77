import type { Hint, KakuroView, Move, Puzzle, Spot } from "#engine";
import { engine, helper } from "../engine/engines.ts";
import { type Remark, stepRemark } from "../play/Talk.tsx";
import { useAdvice } from "../play/useAdvice.ts";
import { counted } from "../ui/words.ts";
import { type Marks, mark, marksOf } from "./marks.ts";

interface Mistakes {
  wrong: Spot[];
  answer: number[][];
  /** How many right digits going back would take too. */
  right: number;
  why?: string;
}

/** A hint is at stage 0 for where to look, and then at each of its steps in turn. */
type Found = { hint: Hint; stage: number } | Mistakes;

async function findMistakes(puzzle: Puzzle): Promise<Mistakes> {
  const { cells, answer } = await helper.ask("mistakes", { puzzle });
  return { wrong: cells, answer, ...engine("cost_of_rewinding", { answer }) };
}

async function findHint(puzzle: Puzzle): Promise<Found> {
  const hint = (await helper.ask("hint", { puzzle })) as Hint;
  return "mistakes" in hint
    ? { ...(await findMistakes(puzzle)), why: hint.why }
    : { hint, stage: 0 };
}

function aboutMistakes({ wrong, right, why }: Mistakes): string {
  const found =
    why ?? (wrong.length === 1 ? "One digit is wrong." : `${wrong.length} digits are wrong.`);
  return `${found} Going back to before the first mistake ${right ? `also takes back ${counted(right, "right digit")}` : "takes back no right digit"}.`;
}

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
    check: () => {
      play({ type: "check" });
      ask(findMistakes(engine("position", {})));
    },
    hint: () => {
      play({ type: "hint" });
      ask(findHint(engine("position", {})));
    },
  };
  if (!found)
    return { ...usual, remark: trouble ? { text: trouble, tone: "wrong", dismiss } : undefined };

  if ("wrong" in found) {
    if (found.wrong.length === 0)
      return { ...usual, remark: { text: "Every digit so far is right.", tone: "right", dismiss } };
    const act = (): void => play({ type: "rewind", answer: found.answer });
    return {
      ...usual,
      marks: mark(found.wrong, { wrong: true }),
      remark: {
        text: aboutMistakes(found),
        tone: "wrong",
        dismiss,
        action: { name: "Go back to before the first", act },
      },
    };
  }

  const { hint, stage } = found;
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
