import { useLayoutEffect, useState } from "preact/hooks";
import type { Diagnosis, Grade, SheetState } from "#engine";
import { maker } from "../engine/engines.ts";

export interface Verdict {
  diagnosis?: Diagnosis;
  grade?: Grade;
  /** The check has been going on for a while. */
  slow?: boolean;
  trouble?: string;
  cancel: () => void;
}

/** What is known of the puzzle as it stands. */
export function useVerdict({ puzzle, code, save, copying }: SheetState): Verdict {
  // Half a sum is in the save, but not yet in the puzzle.
  const version = code + save;
  const [held, setHeld] = useState<Omit<Verdict, "cancel"> & { version?: string }>({});
  useLayoutEffect(() => {
    const timer = setTimeout(() => setHeld({ version, slow: true }), 300);
    const ask = async (): Promise<void> => {
      const diagnosis = await maker
        .ask("check", { puzzle, copying })
        .finally(() => clearTimeout(timer));
      setHeld({ version, diagnosis });
      if (copying || diagnosis.status !== "unique") return;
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
