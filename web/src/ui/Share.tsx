import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Copies `text` or, where the clipboard is denied or missing, shows it ready to be copied. */
export function Share({ name, text }: { name: string; text: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "shown">();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("shown");
    }
  };
  return (
    <>
      <button type="button" onClick={copy} aria-live="polite">
        {outcome === "copied" ? "Copied" : name}
      </button>
      {outcome === "shown" && (
        <textarea readOnly aria-label="Text to copy" value={text} ref={(box) => box?.select()} />
      )}
    </>
  );
}
