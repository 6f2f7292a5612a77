import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { KakuroMove, KakuroView } from "../../../wasm/index.ts";
import { Board } from "./Board.tsx";
import { moveForKey } from "./keys.ts";
import { Pad } from "./Pad.tsx";
import "./game.css";

export interface GameProps {
  view: KakuroView;
  play: (move: KakuroMove) => void;
}

export function Game({ view, play }: GameProps): JSX.Element {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const move = moveForKey(event);
      if (!move || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      play(move);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [play]);

  return (
    <main class="game">
      <div class="stage">
        <Board view={view} play={play} />
      </div>
      <div class="controls">
        <p class="message" role="status" data-won={view.won}>
          {view.won ? "Solved. Every sum is right." : view.why_not_won}
        </p>
        <p class="count">
          {view.filled} of {view.whites} filled
        </p>
        <Pad view={view} play={play} />
        <p class="rules">
          Fill the white cells with 1 to 9. Each run adds up to its sum and repeats no digit.
        </p>
      </div>
    </main>
  );
}
