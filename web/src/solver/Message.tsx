import type { JSX } from "preact";
import type { Diagnosis } from "#engine";
import { problemsOf } from "./scene.ts";
import type { Help } from "./useHelp.ts";
import type { Sheet } from "./useSheet.ts";
import type { Verdict } from "./useVerdict.ts";

const verdicts: Record<Diagnosis["status"], string> = {
  unique: "This puzzle has one answer.",
  multiple: "This puzzle has more than one answer.",
  none: "This puzzle has no answer.",
  unknown: "This puzzle could not be decided with the work allowed.",
};
const mostShown = 4;

interface Props {
  sheet: Sheet;
  verdict: Verdict & { cancel: () => void };
  help: Help;
}

function Findings({ sheet: { state, edit }, verdict }: Props): JSX.Element {
  const { board } = state;
  const { diagnosis, grade } = verdict;
  const left =
    board.kind === "kakuro" && board.missing > 0
      ? `${board.missing} ${board.missing === 1 ? "sum" : "sums"} to go. `
      : "";
  if (board.kind === "trails" && board.missing === board.grid.flat().length)
    return <p>Type the board's digits, row by row. 0 leaves a hole.</p>;
  if (verdict.slow)
    return (
      <p class="fields">
        Still checking…{" "}
        <button type="button" onClick={verdict.cancel}>
          Cancel
        </button>
      </p>
    );
  if (!diagnosis) return <p>{verdict.trouble ?? left}</p>;
  const problems = problemsOf(board, diagnosis);
  // The likeliest goes above the problems, where a phone has room to show it.
  const [likeliest, ...otherRepairs] = diagnosis.repairs
    .filter(({ status }) => !left || status === "unique")
    .slice(0, mostShown)
    .map(({ message, changes, status }) => (
      <button
        key={message}
        type="button"
        class="repair"
        onClick={() => edit({ type: "repair", changes })}
      >
        {message}{" "}
        <small>That gives {status === "unique" ? "one answer" : "several answers"}.</small>
      </button>
    ));
  return (
    <>
      <p>
        <b data-status={diagnosis.status}>
          {left}
          {left && diagnosis.status === "multiple" ? "" : verdicts[diagnosis.status]}
        </b>
        {grade && ` Its level is ${grade.level}.`}
      </p>
      {likeliest}
      {problems.slice(0, mostShown).map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
      {problems.length > mostShown && (
        <details>
          <summary>{problems.length - mostShown} more</summary>
          {problems.slice(mostShown).map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </details>
      )}
      {otherRepairs}
    </>
  );
}

function Content(props: Props): JSX.Element {
  const { showing, show, trouble } = props.help;
  const close = (name: string): JSX.Element => (
    <button type="button" onClick={() => show()}>
      {name}
    </button>
  );
  if (trouble)
    return (
      <p class="fields">
        {trouble} {close("Close")}
      </p>
    );
  if (!showing || "solution" in showing) return <Findings {...props} />;
  if ("waiting" in showing) return <p class="fields">Working… {close("Cancel")}</p>;
  if ("hint" in showing)
    return (
      <>
        <p>{showing.hint.why}</p>
        <p>{close("Close")}</p>
      </>
    );
  const { steps, at } = showing;
  return (
    <>
      <p class="fields">
        <button type="button" disabled={at === 0} onClick={() => show({ steps, at: at - 1 })}>
          Back
        </button>
        <button
          type="button"
          disabled={at >= steps.length - 1}
          onClick={() => show({ steps, at: at + 1 })}
        >
          Forward
        </button>
        {close("Close")}
      </p>
      <p>
        {steps.length
          ? `Step ${at + 1} of ${steps.length}. ${steps[at]?.text}`
          : "Nothing is forced."}
      </p>
    </>
  );
}

/** What there is to say about the sheet as it stands. */
export function Message(props: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too.
    <div class="card message" role="status" tabIndex={0}>
      {props.sheet.trouble && <p>{props.sheet.trouble}</p>}
      <Content {...props} />
    </div>
  );
}
