import { useLayoutEffect } from "preact/hooks";
import type { Edit, Hint, SheetState, Solution, Step, TrailsHint, TrailsStep } from "#engine";
import { helper } from "../engine/engines.ts";
import { useAdvice } from "../play/useAdvice.ts";
import { noteAnswerSeen } from "../play/useSession.ts";

/** What the user has asked to see. */
export type Showing =
  | { solution: Solution }
  | { steps: (Step | TrailsStep)[]; at: number }
  | { hint: Hint | TrailsHint }
  | { waiting: true };

export interface Help {
  showing?: Showing;
  trouble?: string;
  solve: () => void;
  hint: () => void;
  walk: () => void;
  show: (showing?: Showing) => void;
}

/** What is shown lasts while the puzzle itself stays the same. */
export function useHelp({ puzzle, code, board }: SheetState, edit: (edit: Edit) => void): Help {
  const { found, trouble, show, ask } = useAdvice<Showing>(code);
  const wait = (question: Promise<Showing>): void => {
    show({ waiting: true });
    ask(question);
  };
  const take = (hint: Hint | TrailsHint): Showing => {
    const lines = "lines" in board ? board.lines : [];
    if ("place" in hint) {
      const [row, col, digit] = hint.place;
      edit({ type: "hint", at: [row, col], digit });
    }
    if ("line" in hint) edit({ type: "lines", lines: [...lines, hint.line] });
    if ("undo" in hint)
      edit({ type: "lines", lines: lines.filter((_, index) => !hint.undo.includes(index)) });
    return { hint };
  };
  useLayoutEffect(() => {
    if (found && ("solution" in found || "steps" in found)) noteAnswerSeen(code);
  }, [found, code]);
  // A late hint must not land on a puzzle that has changed, or on another page.
  useLayoutEffect(() => () => helper.cancel(), [code]);
  return {
    showing: found,
    trouble,
    solve: () => wait(helper.ask("solve", { puzzle }).then((solution) => ({ solution }))),
    hint: () => wait(helper.ask("hint", { puzzle }).then(take)),
    walk: () => wait(helper.ask("explain", { puzzle }).then(({ steps }) => ({ steps, at: 0 }))),
    show: (showing) => {
      helper.cancel();
      show(showing);
    },
  };
}
