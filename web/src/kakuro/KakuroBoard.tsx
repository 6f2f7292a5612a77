import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CellView, Direction, KakuroSheet, KakuroView, Spot } from "#engine";
import { useSpotlight } from "../hints/useSpotlight.ts";
import { useFollowingFocus } from "../play/useFollowingFocus.ts";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { counted } from "../ui/words.ts";
import { directions, KakuroCell } from "./KakuroCell.tsx";
import type { Overlay } from "./marks.ts";
import "./board.css";
import "./step.css";

/** "12 across in 3 cells, 7 down in 2 cells": what the eye reads off the board. */
function runsAt(cells: CellView[][], row: number, col: number): string {
  const say = (direction: Direction): string => {
    const at = (shift: number): CellView | undefined =>
      direction === "across" ? cells[row]?.[col + shift] : cells[row + shift]?.[col];
    let [before, after] = [-1, 1];
    while (at(before)?.digit !== undefined) before--;
    while (at(after)?.digit !== undefined) after++;
    const sum = at(before)?.[direction]?.sum || "no sum";
    return `${sum} ${direction} in ${counted(after - before - 1, "cell")}`;
  };
  return directions.map(say).join(", ");
}

const sides = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] } as const;

function edgesAt(cells: CellView[][], row: number, col: number): string | undefined {
  const isDrawn = (cell?: CellView): boolean => Boolean(cell && !cell.outside);
  const open = Object.entries(sides).filter(
    ([, [down, right]]) => !isDrawn(cells[row + down]?.[col + right]),
  );
  return (isDrawn(cells[row]?.[col]) && open.map(([side]) => side).join(" ")) || undefined;
}

const nowhere: Spot[] = [];

const spotOf = (cell: HTMLTableCellElement): Spot => [
  (cell.parentElement as HTMLTableRowElement).rowIndex,
  cell.cellIndex,
];

interface Props {
  view: KakuroView | KakuroSheet;
  overlay?: Overlay;
  /** Without it, the board is only a picture. */
  choose?: (at: Spot, half: Direction) => void;
  /** Takes the place of `choose`: hears where a finger lands, and each cell that it then crosses. */
  paint?: (at: Spot, first: boolean) => void;
  zoom?: number;
  won?: boolean;
}

export function KakuroBoard({ view, overlay, choose, paint, zoom, won }: Props): JSX.Element {
  const { marks, lit } = overlay ?? {};
  const { tint, ticks, mistakes } = useSignal(settings);
  const table = useFollowingFocus(view.chosen, Boolean(choose));
  const spotlight = useSpotlight(table, lit ?? nowhere);
  // A large grid pans to what a check is about. The solver's marks follow the typing.
  const marked = "missing" in view || !choose || lit ? "" : [...(marks?.keys() ?? [])].join(" ");
  useLayoutEffect(() => {
    const cells = marked
      ? table.current?.querySelectorAll("[data-hinted], [data-wrong]")
      : undefined;
    for (const cell of [cells?.[cells.length - 1], cells?.[0]])
      cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [marked, table]);
  // Only in the solver can the pattern and the sums change.
  const runs = useMemo(
    () =>
      view.cells.map((cells, row) =>
        cells.map((cell, col) =>
          cell.digit === undefined ? undefined : runsAt(view.cells, row, col),
        ),
      ),
    ["missing" in view && view.cells],
  );
  const hasOutline = view.cells.some((cells) => cells.some((cell) => cell.outside));
  const pick = (event: MouseEvent): void => {
    const cell = (event.target as Element).closest("td");
    if (!cell) return;
    const { left, top } = cell.getBoundingClientRect();
    choose?.(spotOf(cell), event.clientX - left > event.clientY - top ? "across" : "down");
  };
  const painted = useRef<Element>(null);
  const stroke = (event: PointerEvent): void => {
    const first = event.type === "pointerdown";
    const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest("td");
    if (event.buttons !== 1) painted.current = null;
    else if (
      cell &&
      table.current?.contains(cell) &&
      (first || (painted.current && painted.current !== cell))
    ) {
      painted.current = cell;
      paint?.(spotOf(cell), first);
    }
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window.
    <table
      ref={table}
      class="board kakuro"
      role="grid"
      aria-label="Kakuro"
      onClick={paint ? undefined : pick}
      onPointerDown={paint && stroke}
      onPointerMove={paint && stroke}
      data-outline={hasOutline}
      data-painting={Boolean(paint)}
      data-editing={"missing" in view}
      style={{
        "--rows": view.cells.length,
        "--cols": view.cells[0]?.length ?? 1,
        "--least": `${zoom ?? 0}px`,
        ...spotlight,
      }}
      data-tints={tint && Boolean(choose) && !marks}
      data-ticks={ticks}
      data-rules={mistakes}
      data-labels={Boolean(marks) && !lit}
      data-lit={Boolean(lit)}
      data-won={won}
    >
      <tbody>
        {view.cells.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, col) => (
              <KakuroCell
                key={col}
                cell={cell}
                row={row}
                col={col}
                mark={marks?.get(`${row},${col}`)}
                showsRules={mistakes}
                chosen={Boolean(choose) && row === view.chosen[0] && col === view.chosen[1]}
                runs={runs[row]?.[col]}
                edges={hasOutline ? edgesAt(view.cells, row, col) : undefined}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
