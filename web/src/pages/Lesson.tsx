import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "#engine";
import { helper, newSeed } from "../engine/engines.ts";
import { KakuroBoard } from "../kakuro/KakuroBoard.tsx";
import { marksOf } from "../kakuro/marks.ts";
import { playAddress } from "../routes.ts";
import { TrailsBoard } from "../trails/TrailsBoard.tsx";
import { useJob } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { lessons } from "./lessons.ts";

interface Props {
  game: Game;
  technique: string;
}

function Example({ game, technique, another }: Props & { another: () => void }): JSX.Element {
  const { result, trouble } = useJob(() =>
    helper.ask(`${game}_lesson`, { technique, seed: newSeed() }),
  );
  const [told, setTold] = useState(false);
  if (!result) return <p role="status">{trouble ?? "Finding an example…"}</p>;
  const { board, steps, code } = result;
  const [step] = steps;
  return (
    <div class="columns">
      <div class="stage figure">
        {board.kind === "kakuro" && "place" in step && (
          <KakuroBoard view={board} marks={marksOf(step, told)} />
        )}
        {board.kind === "trails" && "cited" in step && (
          <TrailsBoard view={board} marks={{ cells: step.cells, step: told ? step : undefined }} />
        )}
      </div>
      <div class="card stack">
        <p role="status">
          {told ? step.text : "It works here, among the outlined cells. Can you see how?"}
        </p>
        <p class="fields">
          {!told && (
            <button type="button" class="call" onClick={() => setTold(true)}>
              Show me
            </button>
          )}
          <button type="button" onClick={another}>
            Another example
          </button>
          <a class="button" href={playAddress(code)}>
            Practise on this puzzle
          </a>
        </p>
      </div>
    </div>
  );
}

export function Lesson({ game, technique }: Props): JSX.Element {
  const [example, setExample] = useState(0);
  const [name, idea] = (Object.hasOwn(lessons[game], technique) && lessons[game][technique]) || [
    "No such lesson",
    "",
  ];
  return (
    <Page title={name}>
      <p>{idea}</p>
      <Example
        key={example}
        game={game}
        technique={technique}
        another={() => setExample(example + 1)}
      />
    </Page>
  );
}
