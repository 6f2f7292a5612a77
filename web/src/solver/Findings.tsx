import type { ComponentChildren, JSX } from "preact";
import type { Diagnosis, Repair } from "#engine";
import { recordOf } from "../games.ts";
import { Button } from "../ui/Button.tsx";
import { counted } from "../ui/words.ts";
import type { Sheet } from "./useSheet.ts";
import type { Verdict } from "./useVerdict.ts";

const verdicts: Record<Diagnosis["status"], string> = {
  unique: "This puzzle has one answer.",
  multiple: "This puzzle has more than one answer.",
  none: "This puzzle has no answer.",
  unknown: "This puzzle could not be decided with the work allowed.",
};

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

function Problems({ problems, in_view }: Diagnosis): JSX.Element {
  const all = problems.map(({ message }) => <p key={message}>{message}</p>);
  const rest = all.slice(in_view?.problems);
  return (
    <>
      {all.slice(0, in_view?.problems)}
      <Folded name={`${rest.length} more`} items={rest} />
    </>
  );
}

/** How much is left, and what is certainly wrong. */
function Progress({ sheet, diagnosis }: { sheet: Sheet; diagnosis?: Diagnosis }): JSX.Element {
  const { board, blank } = sheet.state;
  const words = recordOf[board.kind].sheet;
  if (blank && words.blank) return <p>{words.blank}</p>;
  return (
    <>
      <p>
        <b>{counted(board.missing, words.missing)} to go.</b>
      </p>
      {diagnosis && <Problems {...diagnosis} />}
      {!blank && (
        <p>
          <Button name={words.noMore} act={() => sheet.edit({ type: "accept_gaps" })} />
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
  const { status, repairs, doubt, in_view } = diagnosis;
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
  const inView = in_view?.repairs ?? 0;
  const likeliest = repairs.slice(0, inView).map(offer);
  return (
    <>
      <p>
        <b data-status={status}>{verdicts[status]}</b>
        {level && ` Its level is ${level}.`}
        {doubt && ` ${doubt.message}`}
      </p>
      {doubt ? <Folded name="What each would have to be" items={likeliest} /> : likeliest}
      <Problems {...diagnosis} />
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

export function Findings({ sheet, verdict }: { sheet: Sheet; verdict: Verdict }): JSX.Element {
  const { diagnosis, grade, slow, trouble, cancel } = verdict;
  if (sheet.state.copying) return <Progress sheet={sheet} diagnosis={diagnosis} />;
  if (slow)
    return (
      <p class="fields">
        Still checking… <Button name="Cancel" act={cancel} />
      </p>
    );
  if (!diagnosis) return <p>{trouble}</p>;
  return <Diagnosed sheet={sheet} diagnosis={diagnosis} level={grade?.level} />;
}
