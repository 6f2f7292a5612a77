import { useCallback, useRef, useState } from "preact/hooks";
import type { EngineError, GameState, Move, Origin, RequestOf } from "#engine";
import { engine, helper } from "../engine/engines.ts";
import { gameKey, read, write } from "../store/storage.ts";
import { useEvent } from "../ui/hooks.ts";

export type Opening = Omit<RequestOf<"open">, "now">;

export interface Session {
  state: GameState;
  play: (move: Move) => void;
}

let justMade: Origin | undefined;

/** Spares a puzzle that was made a moment ago from being graded again. */
export function remember(origin: Origin): void {
  justMade = origin;
}

/** The save of a link's puzzle, or else what the engine can tell about it. */
export async function openingFor(code: string, date?: string): Promise<Opening> {
  const save = read(gameKey(code));
  if (save !== undefined) {
    try {
      engine("open", { save, now: Date.now() });
      return { save };
    } catch (error) {
      const { code, message } = error as EngineError;
      throw new Error(
        code === "unreadable" ? `${message} You can delete it on the Today page.` : message,
      );
    }
  }
  const known = justMade?.code === code ? justMade : await helper.ask("identify", { code, date });
  return { code, level: known.level, date: known.date };
}

/** Opens a game in the page's engine. If it is `kept`, every move is saved and other tabs are followed. */
export function useSession(opening: Opening, kept: boolean): Session {
  const [state, setState] = useState(() => engine("open", { ...opening, now: Date.now() }));
  const key = gameKey(state.code);
  const stored = useRef(opening.save);

  // A tab that was asleep may have missed the news, so this is also asked before each move.
  const catchUp = useCallback((): void => {
    const save = read(key);
    if (!kept || save === undefined || save === stored.current) return;
    stored.current = save;
    engine("open", { save, now: Date.now() });
    setState(engine("move", { type: "hide", on: document.hidden, now: Date.now() }));
  }, [key, kept]);

  const play = useCallback(
    (move: Move): void => {
      catchUp();
      const next = engine("move", { ...move, now: Date.now() });
      setState(next);
      if (!kept || next.save === undefined) return;
      stored.current = next.save;
      write(key, next.save);
    },
    [key, kept, catchUp],
  );

  useEvent("storage", catchUp);
  return { state, play };
}
