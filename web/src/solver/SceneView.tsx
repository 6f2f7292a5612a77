import type { JSX } from "preact";
import type { Edit, Spot } from "#engine";
import { KakuroBoard } from "../kakuro/KakuroBoard.tsx";
import { mark, marksOf } from "../kakuro/marks.ts";
import { TrailsBoard } from "../trails/TrailsBoard.tsx";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  /** Without it, the board is only a picture. */
  edit?: (edit: Edit) => void;
  painting?: { symmetric: boolean };
}

export function SceneView({
  scene: { board, marked, wrong, step },
  edit,
  painting,
}: Props): JSX.Element {
  const paint = (at: Spot, first: boolean): void =>
    edit?.({ type: first ? "turn" : "spread", at, ...painting });
  const grid = board.kind === "kakuro" ? board.cells : board.grid;
  return (
    <div
      class="stage figure"
      style={{ aspectRatio: `${grid[0]?.length} / ${grid.length}` }}
      tabIndex={edit ? undefined : 0}
    >
      {board.kind === "kakuro" ? (
        <KakuroBoard
          view={board}
          zoom={26}
          choose={edit && ((at, half) => edit({ type: "choose", at, half }))}
          paint={painting && paint}
          marks={
            step && "place" in step
              ? marksOf(step, true)
              : mark(wrong, { wrong: true }, mark(marked, { hinted: true }))
          }
        />
      ) : (
        <TrailsBoard
          view={board}
          marks={{ cells: step?.cells ?? marked, step: step && "cited" in step ? step : undefined }}
          play={edit && ((move) => move.type === "press" && edit({ type: "choose", at: move.at }))}
        />
      )}
    </div>
  );
}
