import { useLayoutEffect, useState } from "preact/hooks";
import type { Diagnosis, Grade, Puzzle } from "#engine";
import { maker } from "../engine/engines.ts";

export interface Verdict {
  diagnosis?: Diagnosis;
  grade?: Grade;
  /** The check has been going on for a while. */
  slow?: boolean;
  trouble?: string;
}

/** What is known of the puzzle as it stands. `version` changes when the puzzle does. */
export function useVerdict(puzzle: Puzzle, version: string): Verdict & { cancel: () => void } {
  const [held, setHeld] = useState<Verdict & { version?: string }>({});
  useLayoutEffect(() => {
    const timer = setTimeout(() => setHeld({ version, slow: true }), 300);
    const ask = async (): Promise<void> => {
      const diagnosis = await maker.ask("check", { puzzle }).finally(() => clearTimeout(timer));
      setHeld({ version, diagnosis });
      if (diagnosis.status !== "unique") return;
      const grade = await maker.ask("grade", { puzzle }).catch(() => undefined);
      setHeld({ version, diagnosis, grade });
    };
    ask().catch((error: Error) => setHeld({ version, trouble: error.message }));
    return () => {
      clearTimeout(timer);
      maker.cancel();
    };
  }, [version]);
  const cancel = (): void => {
    maker.cancel();
    setHeld({
      version,
      trouble: "The check was cancelled. It starts again when the puzzle changes.",
    });
  };
  return { ...(held.version === version ? held : {}), cancel };
}
