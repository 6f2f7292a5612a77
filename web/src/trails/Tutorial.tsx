import type { JSX } from "preact";
import type { Puzzle, TrailsView } from "#engine";
import { useKeys } from "../play/keys.ts";
import { Talk } from "../play/Talk.tsx";
import { usePractice } from "../play/useSession.ts";
import { changeSettings } from "../store/settings.ts";
import { Button } from "../ui/Button.tsx";
import { TrailsBoard } from "./TrailsBoard.tsx";
import { drawingKeys, RunningSum } from "./TrailsPlay.tsx";

const usual = {
  code: "t1.3x3.18.3.985176693",
  start:
    "Join neighbouring cells that add up to 18. Drag from the 8 to the 9 and down to the 1, or tap them in turn.",
  more: "Lines may turn, and need three cells or more.",
};
const firstSteps = {
  target: 10,
  code: "t1.2x4.10.2.73215417",
  start:
    "Join neighbouring cells that add up to 10. Drag from the 7 at the top left to the 3, or tap them in turn.",
  more: "Lines may turn, and may be longer than two cells.",
};

function coaching(view: TrailsView, { start, more }: typeof usual): string {
  if (view.cells_left === 0) return "That is all there is to it: every cell is in a line.";
  if (view.stuck) return "No line is left to draw. Tap a line to remove it, and try another.";
  if (view.message) return `${view.message} Go back along it to shorten it.`;
  if (view.lines.length > 0) return `Good. ${more} Now cover the rest.`;
  return `${start} By keyboard, Space starts a line and the arrows draw it.`;
}

export function Tutorial({ puzzle, done }: { puzzle: Puzzle; done: () => void }): JSX.Element {
  const lesson = "target" in puzzle && puzzle.target === firstSteps.target ? firstSteps : usual;
  const { state, play } = usePractice({ code: lesson.code });
  const view = state.board as TrailsView;
  const won = state.outcome === "won";
  useKeys(play, drawingKeys(play));
  const leave = (): void => {
    changeSettings({ tutorialSeen: true });
    done();
  };
  return (
    <>
      <header class="bar">
        <h1>How to play Trails</h1>
        <Button main={won} name={won ? "Play" : "Skip"} act={leave} />
      </header>
      <main class="game">
        <div class="stage">
          <TrailsBoard view={view} play={won ? undefined : play} won={won} />
        </div>
        <div class="controls">
          <RunningSum view={view} />
          <Talk remark={{ text: coaching(view, lesson), tone: won ? "right" : undefined }} />
        </div>
      </main>
    </>
  );
}
