import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "#engine";
import { helper, newSeed } from "../engine/engines.ts";
import { recordOf } from "../games.ts";
import { playAddress } from "../routes.ts";
import { Button } from "../ui/Button.tsx";
import { useJob } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";

interface Props {
  game: Game;
  technique: string;
}

function Example({ game, technique, another }: Props & { another: () => void }): JSX.Element {
  const { result, trouble } = useJob(() =>
    helper.ask("lesson", { game, technique, seed: newSeed() }),
  );
  const [told, setTold] = useState(false);
  if (!result) return <p role="status">{trouble ?? "Finding an example…"}</p>;
  const { board, steps, code } = result;
  const [step] = steps;
  const { Figure } = recordOf[game];
  return (
    <div class="columns">
      <div class="stage figure">
        <Figure board={board} step={step} untold={!told} />
      </div>
      <div class="card stack">
        <p role="status">
          {told ? step.text : "It works here, among the outlined cells. Can you see how?"}
        </p>
        <p class="fields">
          {!told && <Button main name="Show me" act={() => setTold(true)} />}
          <Button name="Another example" act={another} />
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
  const { lessons } = recordOf[game];
  const [name = "No such lesson", idea] =
    (Object.hasOwn(lessons, technique) && lessons[technique]) || [];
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
