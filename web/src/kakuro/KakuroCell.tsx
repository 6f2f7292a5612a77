import { Component, type JSX } from "preact";
import type { CellView } from "#engine";
import type { Mark } from "./marks.ts";

export const directions = ["across", "down"] as const;

interface Props {
  cell: CellView;
  row: number;
  col: number;
  mark?: Mark;
  chosen: boolean;
  /** A white cell's two runs, in words. */
  runs?: string;
  showsRules: boolean;
  /** The sides on which it lies at the edge of an outline. */
  edges?: string;
}

function Black({ cell, row, col, mark, chosen: isChosen, edges }: Props): JSX.Element {
  const sums = directions.flatMap((direction) =>
    cell[direction] ? [{ direction, ...cell[direction] }] : [],
  );
  const said = sums.map(
    ({ sum, direction, state, chosen }) =>
      `${sum || "no sum"} ${direction}${state === "right" ? ", done" : ""}${isChosen && chosen ? ", typing" : ""}`,
  );
  const label = [
    said.join(", ") || (cell.outside ? "outside" : "black"),
    mark?.hinted && "marked",
    isChosen && `row ${row + 1}, column ${col + 1}`,
  ];
  return (
    <td
      class={cell.outside ? "outside" : sums.length ? "black clue" : "black"}
      data-edges={edges}
      tabIndex={isChosen ? 0 : undefined}
      aria-selected={isChosen || undefined}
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
          data-lit={mark?.runs?.includes(direction) || undefined}
          data-missing={!sum || undefined}
        >
          {sum || "?"}
        </span>
      ))}
    </td>
  );
}

function Notes({ notes = [] }: { notes?: number[] }): JSX.Element {
  return (
    <>
      {notes.map((digit) => (
        <i
          key={digit}
          style={{
            left: `${((digit - 1) % 3) * 31 + 3.5}%`,
            top: `${Math.floor((digit - 1) / 3) * 31 + 4}%`,
          }}
        >
          {digit}
        </i>
      ))}
    </>
  );
}

/** They close up, so that a few can be drawn larger than notes are. */
function StepMarks({ digits = [], out = [], supposed, found }: Mark): JSX.Element {
  return (
    <span class="marks" data-count={digits.length} data-supposed={supposed}>
      {digits.map((digit) => {
        const Digit = out.includes(digit) ? "s" : digit === found ? "mark" : "span";
        return <Digit key={digit}>{digit} </Digit>;
      })}
    </span>
  );
}

function contentOf(cell: CellView, { found, digits, out, supposed }: Mark): string {
  if (found) return `hint ${found}${digits ? `, marks ${digits.join(" ")}` : ""}`;
  if (digits)
    return `${supposed ? "supposed" : "marks"} ${digits.join(" ")}${out ? `, less ${out.join(" ")}` : ""}`;
  if (cell.digit)
    return `${cell.given ? "given " : cell.shown ? `${cell.shown} ` : ""}${cell.digit}`;
  return cell.notes ? `notes ${cell.notes.join(" ")}` : "empty";
}

function White({ cell, row, col, mark = {}, chosen, runs, showsRules, edges }: Props): JSX.Element {
  const conflict = showsRules && cell.conflict;
  const label = [
    contentOf(cell, mark),
    conflict && `breaks a rule: ${conflict}`,
    mark.wrong && "wrong",
    mark.hinted && "marked",
    `row ${row + 1}, column ${col + 1}`,
    runs,
  ];
  // A letter would cover the note 1 in its usual place.
  const digits = mark.digits ?? (mark.letter && !mark.found ? cell.notes : undefined);
  return (
    <td
      class="white"
      data-edges={edges}
      tabIndex={chosen ? 0 : undefined}
      aria-selected={chosen || undefined}
      aria-label={label.filter(Boolean).join(", ")}
      data-tint={cell.tint}
      data-given={cell.given}
      data-shown={mark.found ? "found" : cell.shown}
      data-conflict={Boolean(conflict) || undefined}
      data-wrong={mark.wrong}
      data-hinted={mark.hinted}
      data-runs={mark.plain ? undefined : mark.runs?.join(" ")}
      data-area={mark.area}
    >
      {digits ? (
        <StepMarks {...mark} digits={digits} />
      ) : (
        mark.found || cell.digit || <Notes notes={cell.notes} />
      )}
      {mark.letter && <b class="letter" data-letter={mark.letter} />}
    </td>
  );
}

/** A move changes a few cells of up to thousands, so the rest are not drawn again. */
export class KakuroCell extends Component<Props> {
  private drawn = "";

  shouldComponentUpdate(next: Props): boolean {
    return JSON.stringify(next) !== this.drawn;
  }

  render(props: Props): JSX.Element {
    this.drawn = JSON.stringify(props);
    return props.cell.digit === undefined ? Black(props) : White(props);
  }
}
