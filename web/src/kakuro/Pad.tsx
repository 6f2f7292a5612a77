import { Eraser, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import type { GameProps } from "./Game.tsx";

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function Pad({ view, play }: GameProps): JSX.Element {
  return (
    <div class="pad">
      {digits.map((digit) => (
        <button
          key={digit}
          type="button"
          class="digit"
          onClick={() => play({ type: "enter", digit })}
        >
          {digit}
        </button>
      ))}
      <button type="button" onClick={() => play({ type: "enter", digit: 0 })}>
        <Eraser aria-hidden /> Erase
      </button>
      <button type="button" disabled={!view.can_undo} onClick={() => play({ type: "undo" })}>
        <Undo2 aria-hidden /> Undo
      </button>
      <button type="button" disabled={!view.can_redo} onClick={() => play({ type: "redo" })}>
        <Redo2 aria-hidden /> Redo
      </button>
    </div>
  );
}
