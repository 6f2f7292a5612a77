import { useRef, useState } from "preact/hooks";

export interface Advice<T> {
  /** What was found for the board as it stands. */
  found?: T;
  trouble?: string;
  show: (found: T | undefined) => void;
  ask: (question: Promise<T>) => void;
}

/** Something from the worker that holds only while the `board` stays the same. */
export function useAdvice<T>(board: string): Advice<T> {
  const [held, setHeld] = useState<{ board: string; found?: T; trouble?: string }>();
  const latest = useRef(board);
  latest.current = board;
  if (held && held.board !== board) setHeld(undefined);
  const show = (found: T | undefined): void => {
    if (latest.current === board) setHeld({ board, found });
  };
  return {
    ...(held?.board === board ? held : {}),
    show,
    ask: (question) =>
      void question.then(show, (error: Error) => setHeld({ board, trouble: error.message })),
  };
}
