import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Move, TrailsHint, TrailsView } from "#engine";
import { engine, helper } from "../engine/engines.ts";
import { type Remark, stepRemark } from "../play/Talk.tsx";
import { useAdvice } from "../play/useAdvice.ts";
import type { TrailsMarks } from "./TrailsBoard.tsx";

/** A hint is at stage 0 for where to look, and then at each of its steps in turn. */
type Found = { hint: TrailsHint; stage: number } | { winnable: boolean };

interface TrailsAdvice {
  remark?: Remark;
  marks?: TrailsMarks;
  hintName: string;
  hint: () => void;
}

export function useTrailsAdvice(
  view: TrailsView,
  play: (move: Move) => void,
  warns: boolean,
): TrailsAdvice {
  const board = JSON.stringify(view.lines);
  const { found, trouble, show, ask } = useAdvice<Found>(board);
  useEffect(() => {
    if (warns) ask(helper.ask("winnable", { puzzle: engine("position", {}) }));
  }, [board, warns]);
  // A board on which no line is left to draw shows that by itself.
  const warned = found !== undefined && "winnable" in found && !found.winnable && !view.stuck;
  useLayoutEffect(() => {
    if (warned) play({ type: "check" });
  }, [warned]);

  const dismiss = (): void => show(undefined);
  const askHint = (): void => {
    play({ type: "hint" });
    const question = helper.ask("hint", { puzzle: engine("position", {}) });
    ask(question.then((hint) => ({ hint: hint as TrailsHint, stage: 0 })));
  };
  const usual = { hintName: "Hint", hint: askHint };
  if (trouble) return { ...usual, remark: { text: trouble, tone: "wrong", dismiss } };
  if (!found || "winnable" in found) {
    const lost = view.stuck || found?.winnable === false;
    const text = view.message || (lost ? "The board can no longer be won." : "");
    const action = lost ? { name: "Show the way back", act: askHint } : undefined;
    return { ...usual, remark: text ? { text, tone: "wrong", action } : undefined };
  }

  const { hint, stage } = found;
  if ("undo" in hint)
    return {
      marks: { cells: hint.where, undo: hint.undo },
      remark: { text: hint.why, tone: "wrong", dismiss },
      hintName: "Take back",
      hint: () => play({ type: "take_back", lines: hint.undo }),
    };
  if (!("line" in hint)) return usual;
  const step = hint.steps[stage - 1];
  if (!step) {
    const [row = 0, col = 0] = hint.where[0] ?? [];
    const text = `Look at the outlined cell, in row ${row + 1}, column ${col + 1}.`;
    return {
      marks: { cells: hint.where },
      remark: { text, dismiss },
      hintName: "Why",
      hint: () => show({ hint, stage: 1 }),
    };
  }
  return {
    marks: { cells: hint.where, step },
    remark: { ...stepRemark(hint.steps, stage, (next) => show({ hint, stage: next })), dismiss },
    hintName: "Line",
    hint: () => play({ type: "lay", lines: [hint.line] }),
  };
}
