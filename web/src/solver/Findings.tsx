import type { ComponentChildren, JSX } from "preact";
import type { Diagnosis, Problem, Repair } from "#engine";
import { counted } from "../ui/words.ts";
import type { Sheet } from "./useSheet.ts";
import type { Verdict } from "./useVerdict.ts";

const verdicts: Record<Diagnosis["status"], string> = {
  unique: "This puzzle has one answer.",
  multiple: "This puzzle has more than one answer.",
  none: "This puzzle has no answer.",
  unknown: "This puzzle could not be decided with the work allowed.",
};
const mostProblemsShown = 4;

function Folded({
  name,
  items,
}: {
  name: string;
  items: ComponentChildren[];
}): JSX.Element | undefined {
  if (items.length === 0) return undefined;
  return (
    <details>
      <summary>{name}</summary>
      <div class="stack">{items}</div>
    </details>
  );
}

function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  const all = problems.map(({ message }) => <p key={message}>{message}</p>);
  const rest = all.slice(mostProblemsShown);
  return (
    <>
      {all.slice(0, mostProblemsShown)}
      <Folded name={`${rest.length} more`} items={rest} />
    </>
  );
}

/** How much is left, and what is certainly wrong. */
function Progress({
  sheet: { state, edit },
  problems,
}: {
  sheet: Sheet;
  problems: Problem[];
}): JSX.Element {
  const { board, blank } = state;
  if (board.kind === "trails" && blank)
    return <p>Type the board's digits, row by row. 0 leaves a hole.</p>;
  return (
    <>
      <p>
        <b>{counted(board.missing, board.kind === "kakuro" ? "sum" : "cell")} to go.</b>
      </p>
      <Problems problems={problems} />
      {!blank && (
        <p>
          <button type="button" onClick={() => edit({ type: "accept_gaps" })}>
            {board.kind === "kakuro" ? "My paper has no more sums" : "The empty cells are holes"}
          </button>
        </p>
      )}
    </>
  );
}

function Diagnosed({
  sheet,
  diagnosis,
  level,
}: {
  sheet: Sheet;
  diagnosis: Diagnosis;
  level?: string;
}): JSX.Element {
  const { status, problems, repairs, doubt } = diagnosis;
  const offer = ({ message, changes, status }: Repair): JSX.Element => (
    <button
      key={message}
      type="button"
      class="repair"
      onClick={() => sheet.edit({ type: "repair", changes })}
    >
      {message} <small>That gives {status === "unique" ? "one answer" : "several answers"}.</small>
    </button>
  );
  // A draft's repairs give away digits of its answer, so they wait to be asked for.
  const inView = doubt?.repairs ?? (status === "multiple" ? 0 : 1);
  const likeliest = repairs.slice(0, inView).map(offer);
  return (
    <>
      <p>
        <b data-status={status}>{verdicts[status]}</b>
        {level && ` Its level is ${level}.`}
        {doubt && ` ${doubt.message}`}
      </p>
      {doubt ? <Folded name="What each would have to be" items={likeliest} /> : likeliest}
      <Problems problems={problems} />
      <Folded
        name={
          status === "multiple"
            ? "Ways to leave one answer, which may show its digits"
            : "Less likely repairs"
        }
        items={repairs.slice(inView).map(offer)}
      />
    </>
  );
}

interface Props {
  sheet: Sheet;
  verdict: Verdict & { cancel: () => void };
}

export function Findings({ sheet, verdict }: Props): JSX.Element {
  const { diagnosis, grade, slow, trouble, cancel } = verdict;
  if (sheet.state.copying) return <Progress sheet={sheet} problems={diagnosis?.problems ?? []} />;
  if (slow)
    return (
      <p class="fields">
        Still checking…{" "}
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </p>
    );
  if (!diagnosis) return <p>{trouble}</p>;
  return <Diagnosed sheet={sheet} diagnosis={diagnosis} level={grade?.level} />;
}
