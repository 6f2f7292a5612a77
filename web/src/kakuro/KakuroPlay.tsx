import { CircleCheck, Eraser, Lightbulb, Pencil, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KakuroView, Step } from "#engine";
import { focusBoard, readingKeys } from "../hints/reading.ts";
import { readingTools } from "../hints/readingTools.tsx";
import { Ending } from "../play/Ending.tsx";
import { useKeys } from "../play/keys.ts";
import { type Remark, Talk } from "../play/Talk.tsx";
import type { Session } from "../play/useSession.ts";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
import { Tool } from "../ui/Tool.tsx";
import { UndoRedo } from "../ui/UndoRedo.tsx";
import { capital } from "../ui/words.ts";
import { Combinations } from "./Combinations.tsx";
import { KakuroBoard } from "./KakuroBoard.tsx";
import { useKakuroAdvice } from "./useKakuroAdvice.ts";

const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** The least width of a cell, in pixels. At 0 the whole grid is in view. */
// A shape of this size must be seen whole.
const mostCellsFitted = 13;
const zooms = [0, 28, 36, 48, 64];

export function KakuroPlay({ view, ...session }: Session & { view: KakuroView }): JSX.Element {
  const { state, play, task } = session;
  const { combinations, counter, mistakes } = useSignal(settings);
  const longestSide = Math.max(view.cells.length, view.cells[0]?.length ?? 0);
  const large = longestSide > 9;
  const [zoom, setZoom] = useState(longestSide > mostCellsFitted ? 1 : 0);
  // A lesson whose step crosses marks out starts with the pencil in hand.
  const [noting, setNoting] = useState(() =>
    Boolean((task?.[0] as Step | undefined)?.remove.length),
  );
  const advice = useKakuroAdvice(view, session);
  const { reading } = advice;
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
      c: () => playing && advice.check(),
      h: () => playing && advice.hint(),
      escape() {
        advice.remark?.dismiss?.();
        focusBoard();
      },
      ...readingKeys(reading),
    },
    !state.paused,
  );

  const remark: Remark | undefined = !playing
    ? { text: state.ending, tone: "right" }
    : (advice.remark ?? (view.message ? { text: view.message, tone: "wrong" } : undefined));
  const broken = mistakes && view.cells[view.chosen[0]]?.[view.chosen[1]]?.conflict;
  return (
    <main class="game" inert={state.paused}>
      <div class="stage">
        <KakuroBoard
          view={view}
          overlay={advice.overlay}
          zoom={playing ? zooms[zoom] : 0}
          won={state.outcome === "won"}
          choose={playing && !state.paused ? (at) => play({ type: "choose", at }) : undefined}
        />
      </div>
      <div class="controls">
        <p class="unseen" aria-live="polite" data-says="notes">
          {noting ? "Notes on" : "Notes off"}
        </p>
        <p class="unseen" aria-live="polite" data-says="rule">
          {broken && `${capital(broken)}.`}
        </p>
        <Talk remark={remark} reading={reading}>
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
            <div class="tools" data-reading={Boolean(reading)}>
              {reading
                ? readingTools(reading)
                : [
                    <Tool key="erase" Icon={Eraser} name="Erase" act={erase} />,
                    <Tool
                      key="notes"
                      Icon={Pencil}
                      name="Notes"
                      pressed={noting}
                      act={() => setNoting(!noting)}
                    />,
                    <UndoRedo key="undo" state={state} act={play} />,
                    <Tool key="check" Icon={CircleCheck} name="Check" act={advice.check} />,
                    <Tool key="hint" Icon={Lightbulb} name="Hint" act={advice.hint} />,
                  ]}
            </div>
          </>
        ) : (
          <Ending state={state} />
        )}
      </div>
    </main>
  );
}
