import { ArrowLeft, Pause, Play as Resume } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameState } from "#engine";
import { engine, puzzleIn } from "../engine/engines.ts";
import { recordOf } from "../games.ts";
import { allGames } from "../store/games.ts";
import { settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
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
    () => engine("best_time", { code, level, summaries: allGames().summaries }),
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
  const { trouble, ...session } = useSession(opening);
  const { state, play } = session;
  const { timer } = useSignal(settings);
  const Board = recordOf[state.board.kind].Play;
  useTitle(state.title);
  if (trouble) return <Waiting trouble={trouble} />;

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
      {state.paused && (
        <main class="waiting paused">
          <Button main name="Paused. Carry on" act={() => play({ type: "pause", on: false })} />
        </main>
      )}
      {/* It stays through a pause, and so do its zoom, its pencil and its hint. */}
      <Board {...session} view={state.board} />
    </>
  );
}

export function Play({ code, date }: { code: string; date?: string }): JSX.Element {
  const { result, trouble } = useJob(() => openingFor(code, date));
  const [taught, setTaught] = useState(settings.value.tutorialSeen);
  if (!result) return <Waiting trouble={trouble} />;
  const Tutorial = !taught && recordOf[result.kind].Tutorial;
  return Tutorial ? (
    <Tutorial puzzle={puzzleIn(code)} done={() => setTaught(true)} />
  ) : (
    <Game opening={result} />
  );
}
