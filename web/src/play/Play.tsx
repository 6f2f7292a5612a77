import { ArrowLeft, Pause, Play as Resume } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameState } from "#engine";
import { engine } from "../engine/engines.ts";
import { KakuroPlay } from "../kakuro/KakuroPlay.tsx";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { allSaves } from "../store/storage.ts";
import { TrailsPlay } from "../trails/TrailsPlay.tsx";
import { Tutorial } from "../trails/Tutorial.tsx";
import { useJob, useNow, useTitle } from "../ui/hooks.ts";
import { Waiting } from "../ui/Page.tsx";
import { Tool } from "../ui/Tool.tsx";
import { clock } from "../ui/words.ts";
import { Menu } from "./Menu.tsx";
import { type Opening, openingFor, useSession } from "./useSession.ts";
import "./play.css";

function Timer({ state }: { state: GameState }): JSX.Element {
  const { code, level, outcome } = state;
  const { best } = useMemo(
    () => engine("best_time", { code, level, saves: allSaves() }),
    [code, level, outcome],
  );
  const since = useMemo(Date.now, [state]);
  const now = useNow(state.running);
  return (
    <p class="timer">
      <span role="timer" aria-label="Time">
        {clock(state.time + (state.running ? now - since : 0))}
      </span>
      {best !== undefined && <small>Best {clock(best)}</small>}
    </p>
  );
}

function Game({ opening }: { opening: Opening }): JSX.Element {
  const session = useSession(opening, true);
  const { state, play } = session;
  const { timer } = useSignal(settings);
  useTitle(state.title);
  useLayoutEffect(() => {
    const tell = (): void => play({ type: "hide", on: document.hidden });
    const leave = (): void => play({ type: "hide", on: true });
    const listening = new AbortController();
    document.addEventListener("visibilitychange", tell, listening);
    addEventListener("pagehide", leave, listening);
    return () => {
      listening.abort();
      leave();
    };
  }, [play]);

  return (
    <>
      <header class="bar">
        <a class="bare" href="#/" aria-label="Back to Today">
          <ArrowLeft aria-hidden />
        </a>
        <h1>{state.title}</h1>
        {timer && <Timer state={state} />}
        <Tool
          bare
          Icon={state.paused ? Resume : Pause}
          name={state.paused ? "Resume" : "Pause"}
          disabled={state.outcome !== "playing"}
          act={() => play({ type: "pause", on: !state.paused })}
        />
        <Menu {...session} />
      </header>
      {state.paused ? (
        <main class="waiting">
          <button type="button" class="call" onClick={() => play({ type: "pause", on: false })}>
            Paused. Carry on
          </button>
        </main>
      ) : state.board.kind === "kakuro" ? (
        <KakuroPlay {...session} view={state.board} />
      ) : (
        <TrailsPlay {...session} view={state.board} />
      )}
    </>
  );
}

export function Play({ code, date }: { code: string; date?: string }): JSX.Element {
  const { result, trouble } = useJob(() => openingFor(code, date));
  const [teaching, setTeaching] = useState(code.startsWith("t") && !settings.value.tutorialSeen);
  if (!result) return <Waiting trouble={trouble} />;
  return teaching ? <Tutorial done={() => setTeaching(false)} /> : <Game opening={result} />;
}
