import { useEvent } from "../ui/hooks.ts";

type SharedMove = { type: "step"; rows: number; cols: number } | { type: "undo" | "redo" };

const shared: Record<string, SharedMove> = {
  arrowup: { type: "step", rows: -1, cols: 0 },
  arrowdown: { type: "step", rows: 1, cols: 0 },
  arrowleft: { type: "step", rows: 0, cols: -1 },
  arrowright: { type: "step", rows: 0, cols: 1 },
  u: { type: "undo" },
  "ctrl+z": { type: "undo" },
  "ctrl+shift+z": { type: "redo" },
  "ctrl+y": { type: "redo" },
};

/** Plays the keys that both games have, and calls a game's `own` actions for the others. */
export function useKeys(
  play: (move: SharedMove) => void,
  own: Record<string, () => void>,
  listening = true,
): void {
  useEvent("keydown", (event) => {
    const target = event.target as Element;
    const activates = event.key === " " || event.key === "Enter";
    if (
      !listening ||
      event.altKey ||
      target.closest("dialog, textarea, input, select") ||
      (activates && target.closest("button, a, summary"))
    )
      return;
    const chord = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const name = chord + event.key.toLowerCase();
    const move = shared[name];
    const act = move ? () => play(move) : own[name];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
