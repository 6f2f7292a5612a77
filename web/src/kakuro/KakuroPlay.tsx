import { CircleCheck, Eraser, Lightbulb, Pencil, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KakuroView } from "#engine";
import { Ending } from "../play/Ending.tsx";
import { useKeys } from "../play/keys.ts";
import { type Remark, Talk } from "../play/Talk.tsx";
import type { Session } from "../play/useSession.ts";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
import { Tool } from "../ui/Tool.tsx";
import { UndoRedo } from "../ui/UndoRedo.tsx";
import { Combinations } from "./Combinations.tsx";
import { KakuroBoard } from "./KakuroBoard.tsx";
import { useKakuroAdvice } from "./useKakuroAdvice.ts";

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** The least width of a cell, in pixels. At 0 the whole grid is in view. */
const zooms = [0, 28, 36, 48, 64];

export function KakuroPlay({ state, play, view }: Session & { view: KakuroView }): JSX.Element {
  const { combinations, counter } = useSignal(settings);
  const large = Math.max(view.cells.length, view.cells[0]?.length ?? 0) > 9;
  const [zoom, setZoom] = useState(large ? 1 : 0);
  const [noting, setNoting] = useState(false);
  const advice = useKakuroAdvice(view, play);
  const playing = state.outcome === "playing";

  const put = (digit: number): void => play({ type: noting ? "note" : "enter", digit });
  const erase = (): void => play({ type: "enter", digit: 0 });
  useKeys(
    play,
    {
      ...Object.fromEntries(digits.map((digit) => [digit, () => put(digit)])),
      0: erase,
      backspace: erase,
      delete: erase,
      n: () => setNoting(!noting),
      h: () => playing && advice.hint(),
    },
    !state.paused,
  );

  const remark: Remark | undefined = !playing
    ? { text: state.ending, tone: "right" }
    : (advice.remark ?? (view.message ? { text: view.message, tone: "wrong" } : undefined));
  return (
    <main class="game" inert={state.paused}>
      <div class="stage">
        <KakuroBoard
          view={view}
          marks={advice.marks}
          zoom={playing ? zooms[zoom] : 0}
          won={state.outcome === "won"}
          choose={playing && !state.paused ? (at) => play({ type: "choose", at }) : undefined}
        />
      </div>
      <div class="controls">
        <Talk remark={remark}>
          <Combinations view={view} play={play} withSets={combinations} />
          <p class="count">
            {large && (
              <Tool
                bare
                Icon={ZoomOut}
                name="Zoom out"
                disabled={zoom === 0}
                act={() => setZoom(zoom - 1)}
              />
            )}
            <span>
              {counter && `${view.filled} of ${view.whites} filled`}
              {view.bookmarked && " · bookmark set"}
            </span>
            {large && (
              <Tool
                bare
                Icon={ZoomIn}
                name="Zoom in"
                disabled={zoom === zooms.length - 1}
                act={() => setZoom(zoom + 1)}
              />
            )}
          </p>
        </Talk>
        {playing ? (
          <>
            <div class="pad" data-noting={noting}>
              {digits.map((digit) => (
                <Button key={digit} name={digit} act={() => put(digit)} />
              ))}
            </div>
            <div class="tools">
              <Tool Icon={Eraser} name="Erase" act={erase} />
              <Tool Icon={Pencil} name="Notes" pressed={noting} act={() => setNoting(!noting)} />
              <UndoRedo state={state} act={play} />
              <Tool Icon={CircleCheck} name="Check" act={advice.check} />
              <Tool Icon={Lightbulb} name={advice.hintName} act={advice.hint} />
            </div>
          </>
        ) : (
          <Ending state={state} />
        )}
      </div>
    </main>
  );
}
