import { Component, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellView, Direction, KakuroSheet, KakuroView, Spot } from "#engine";
import { useFollowingFocus } from "../play/useFollowingFocus.ts";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import type { Mark, Marks } from "./marks.ts";
import "./board.css";

const directions = ["across", "down"] as const;

interface CellProps {
  cell: CellView;
  row: number;
  col: number;
  mark?: Mark;
  /** The two sums, said only for the chosen cell. */
  sums?: string;
  showsRules: boolean;
}

function Black({ cell, row, col, mark, sums: asChosen }: CellProps): JSX.Element {
  const sums = directions.flatMap((direction) =>
    cell[direction] ? [{ direction, ...cell[direction] }] : [],
  );
  const said = sums.map(
    ({ sum, direction, state, chosen }) =>
      `${sum || "no sum"} ${direction}${state === "right" ? ", done" : ""}${asChosen && chosen ? ", typing" : ""}`,
  );
  const label = [
    said.join(", ") || "black",
    mark?.hinted && "marked",
    asChosen && `row ${row + 1}, column ${col + 1}`,
  ];
  return (
    <td
      class={sums.length ? "black clue" : "black"}
      tabIndex={asChosen ? 0 : undefined}
      aria-selected={asChosen ? true : undefined}
      data-hinted={mark?.hinted}
      data-row={col === 0 ? row + 1 : undefined}
      data-col={row === 0 ? col + 1 : undefined}
    >
      <p class="unseen">{label.filter(Boolean).join(", ")}</p>
      {sums.map(({ direction, sum, state, chosen }) => (
        <span
          key={direction}
          class={direction}
          aria-hidden="true"
          data-state={state}
          data-chosen={chosen}
          data-missing={!sum || undefined}
        >
          {sum || "?"}
        </span>
      ))}
    </td>
  );
}

function White({ cell, row, col, mark, sums, showsRules }: CellProps): JSX.Element {
  const conflict = showsRules && cell.conflict;
  const content = cell.digit
    ? `${cell.given ? "given " : cell.shown ? `${cell.shown} ` : ""}${cell.digit}`
    : cell.notes
      ? `notes ${cell.notes.join(" ")}`
      : "empty";
  const label = [
    content,
    conflict && "breaks a rule",
    mark?.wrong && "wrong",
    mark?.hinted && "marked",
    `row ${row + 1}, column ${col + 1}`,
    sums,
  ];
  const small = cell.digit
    ? []
    : [...new Set([...(cell.notes ?? []), ...[...(mark?.out ?? "")].map(Number)])];
  return (
    <td
      class="white"
      tabIndex={sums ? 0 : undefined}
      aria-selected={sums ? true : undefined}
      aria-label={label.filter(Boolean).join(", ")}
      data-tint={cell.tint}
      data-given={cell.given}
      data-shown={cell.shown}
      data-conflict={conflict || undefined}
      data-wrong={mark?.wrong}
      data-hinted={mark?.hinted}
      data-target={mark?.target}
      data-order={mark?.order}
    >
      {cell.digit || ""}
      {small.map((digit) => (
        <i
          key={digit}
          style={{
            left: `${((digit - 1) % 3) * 31 + 3.5}%`,
            top: `${Math.floor((digit - 1) / 3) * 31 + 4}%`,
          }}
          data-out={mark?.out?.includes(String(digit)) || undefined}
        >
          {digit}
        </i>
      ))}
    </td>
  );
}

/** A move changes a few cells of up to thousands, so the rest are not drawn again. */
class Cell extends Component<CellProps> {
  private drawn = "";

  shouldComponentUpdate(next: CellProps): boolean {
    return JSON.stringify(next) !== this.drawn;
  }

  render(props: CellProps): JSX.Element {
    this.drawn = JSON.stringify(props);
    return props.cell.digit === undefined ? Black(props) : White(props);
  }
}

const spotOf = (cell: HTMLTableCellElement): Spot => [
  (cell.parentElement as HTMLTableRowElement).rowIndex,
  cell.cellIndex,
];

interface Props {
  view: KakuroView | KakuroSheet;
  marks?: Marks;
  /** Without it, the board is only a picture. */
  choose?: (at: Spot, half: Direction) => void;
  /** Takes the place of `choose`: hears where a finger lands, and each cell that it then crosses. */
  paint?: (at: Spot, first: boolean) => void;
  zoom?: number;
  won?: boolean;
}

export function KakuroBoard({ view, marks, choose, paint, zoom, won }: Props): JSX.Element {
  const { tint, ticks, mistakes } = useSignal(settings);
  const table = useFollowingFocus(view.chosen, Boolean(choose));
  // A large grid pans to what a hint or a check is about. The solver's marks follow the typing.
  const marked = "missing" in view || !choose ? "" : [...(marks?.keys() ?? [])].join(" ");
  useLayoutEffect(() => {
    const cells = marked
      ? table.current?.querySelectorAll("[data-hinted], [data-wrong]")
      : undefined;
    for (const cell of [cells?.[cells.length - 1], cells?.[0]])
      cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [marked, table]);
  const sums =
    "missing" in view
      ? "chosen"
      : directions.map((direction) => `${view[direction].sum || "no sum"} ${direction}`).join(", ");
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
      data-painting={Boolean(paint)}
      data-editing={"missing" in view}
      style={{
        "--rows": view.cells.length,
        "--cols": view.cells[0]?.length ?? 1,
        "--least": `${zoom ?? 0}px`,
      }}
      data-tints={tint && Boolean(choose) && !marks}
      data-ticks={ticks}
      data-rules={mistakes}
      data-labels={Boolean(marks)}
      data-won={won}
    >
      <tbody>
        {view.cells.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, col) => (
              <Cell
                key={col}
                cell={cell}
                row={row}
                col={col}
                mark={marks?.get(`${row},${col}`)}
                showsRules={mistakes}
                sums={choose && row === view.chosen[0] && col === view.chosen[1] ? sums : undefined}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
