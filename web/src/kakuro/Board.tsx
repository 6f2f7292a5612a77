import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BlackView, WhiteView } from "../../../wasm/index.ts";
import type { GameProps } from "./Game.tsx";
import "./board.css";

const directions = ["across", "down"] as const;

function Black({ cell }: { cell: BlackView }): JSX.Element {
  const sums = directions.flatMap((direction) => {
    const sum = cell[direction];
    return sum ? [{ direction, ...sum }] : [];
  });
  const label = sums.map(({ sum, direction }) => `${sum} ${direction}`).join(", ");
  return (
    <td class={sums.length ? "black clue" : "black"} aria-label={label || "black"}>
      {sums.map(({ direction, sum, state, chosen }) => (
        <span key={direction} class={direction} data-state={state} data-chosen={chosen}>
          {sum}
        </span>
      ))}
    </td>
  );
}

function describe(cell: WhiteView, row: number, col: number): string {
  const digit = cell.digit ? `${cell.given ? "given " : ""}${cell.digit}` : "empty";
  const sums = `${cell.across_sum || "no sum"} across, ${cell.down_sum || "no sum"} down`;
  return `${digit}${cell.conflict ? ", breaks a rule" : ""}. Row ${row + 1}, column ${col + 1}. ${sums}`;
}

export function Board({ view, play }: GameProps): JSX.Element {
  const [chosenRow, chosenCol] = view.chosen;
  const table = useRef<HTMLTableElement>(null);

  useLayoutEffect(() => {
    table.current?.rows[chosenRow]?.cells[chosenCol]?.focus();
  }, [chosenRow, chosenCol]);

  const style = { "--rows": view.cells.length, "--cols": view.cells[0]?.length ?? 1 };
  return (
    <table
      ref={table}
      class="board"
      role="grid"
      aria-label="Kakuro"
      style={style}
      data-won={view.won}
    >
      <tbody>
        {view.cells.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, col) => {
              if (!cell.white) return <Black key={col} cell={cell} />;
              const chosen = row === chosenRow && col === chosenCol;
              return (
                <td
                  key={col}
                  class="white"
                  tabIndex={chosen ? 0 : -1}
                  aria-selected={chosen}
                  aria-label={describe(cell, row, col)}
                  data-tint={cell.tint}
                  data-given={cell.given}
                  data-conflict={cell.conflict}
                  onPointerDown={() => play({ type: "choose", row, col })}
                >
                  {cell.digit || ""}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
