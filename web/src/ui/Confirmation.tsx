import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Signal, useSignal } from "../store/signal.ts";
import { useEvent } from "./hooks.ts";

interface Question {
  question: string;
  detail: string;
  yes: string;
  no: string;
}

type Asked = Question & { answer: (yes: boolean) => void };

/** Longer than the gap in a double tap, and shorter than reading the question. */
const millisDeaf = 700;
const asked = new Signal<Asked | undefined>(undefined);

/** Asks before something that would cost the player work or a result. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) =>
    asked.set({
      ...question,
      answer: (yes) => {
        asked.set(undefined);
        resolve(yes);
      },
    }),
  );
}

function Dialog({ question, detail, yes, no, answer }: Asked): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [deaf, setDeaf] = useState(true);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const timer = setTimeout(() => setDeaf(false), millisDeaf);
    return () => clearTimeout(timer);
  }, []);
  useEvent("hashchange", () => answer(false));
  return (
    <dialog
      ref={dialog}
      class="confirmation"
      role="alertdialog"
      aria-labelledby="question"
      aria-describedby="detail"
      data-deaf={deaf}
      onClose={({ currentTarget }) => answer(currentTarget.returnValue === "yes")}
    >
      <form method="dialog" class="stack">
        <h2 id="question">{question}</h2>
        <p id="detail">{detail}</p>
        <p class="fields">
          <button type="submit" class="call">
            {no}
          </button>
          <button type="submit" value="yes" disabled={deaf}>
            {yes}
          </button>
        </p>
      </form>
    </dialog>
  );
}

export function Confirmation(): JSX.Element | undefined {
  const now = useSignal(asked);
  return now && <Dialog key={now.question} {...now} />;
}
