import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Level } from "#engine";
import { makeAhead } from "../engine/dealer.ts";
import { largest, levelsAt, sizesOf } from "../engine/offers.ts";
import { dealAddress } from "../routes.ts";
import { Choice } from "../ui/Choice.tsx";
import { NumberField, Switch, useFault } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { capital, games } from "../ui/words.ts";

const about: Record<Game, Partial<Record<Level, string>>> = {
  kakuro: {
    easy: "No pencil marks are needed.",
    medium: "Pencil marks, one run at a time.",
    hard: "Pairs, triples, and all else that one run can show.",
    expert: "Several runs at once, and short chains.",
    master: "Suppose a digit, and follow it a long way.",
  },
  trails: {
    easy: "Some cell always has at most three lines.",
    medium: "Up to six lines a cell, and cells that go together.",
    hard: "Spot the lines that would strand a cell.",
    expert: "Try a line, and follow it.",
  },
};

export function NewPuzzle({ game }: { game: Game }): JSX.Element {
  const [size, setSize] = useState(game === "kakuro" ? "9" : "7");
  const [custom, setCustom] = useState({ rows: 9, cols: 13 });
  const [wanted, setWanted] = useState<Level>("medium");
  const [starters, setStarters] = useState(false);
  const { fault, complain } = useFault();

  const { rows, cols } = size === "custom" ? custom : { rows: Number(size), cols: Number(size) };
  const levels = levelsAt(game, rows, cols);
  const level =
    levels.find((one) => one.offered && one.level === wanted)?.level ??
    levels.findLast((one) => one.offered)?.level ??
    "easy";
  const canStart = game === "kakuro" && level === "easy";
  const sizes = sizesOf(game);

  const wish = { game, rows, cols, level, starters: starters && canStart };
  const address = dealAddress(wish);
  useEffect(() => makeAhead(wish), [address]);

  const submit = (event: Event): void => {
    event.preventDefault();
    location.hash = address;
  };

  return (
    <Page title="New puzzle">
      <form class="card stack" onSubmit={submit}>
        <Choice
          legend="Game"
          options={games.map((value) => ({ value, label: capital(value) }))}
          value={game}
          choose={(next) => location.replace(`#/new/${next}`)}
        />
        <Choice
          legend="Size"
          options={game === "kakuro" ? [...sizes, { value: "custom", label: "Custom" }] : sizes}
          value={size}
          choose={setSize}
        />
        {size === "custom" && (
          <p class="fields">
            <NumberField
              name="Rows"
              value={custom.rows}
              range={[5, largest]}
              set={(rows) => setCustom({ ...custom, rows })}
              complain={complain}
            />
            <NumberField
              name="Columns"
              value={custom.cols}
              range={[5, largest]}
              set={(cols) => setCustom({ ...custom, cols })}
              complain={complain}
            />
          </p>
        )}
        {fault && <p role="alert">{fault}</p>}
        <Choice
          legend="Level"
          options={levels.map((one) => ({
            value: one.level,
            label: capital(one.level),
            disabled: !one.offered,
          }))}
          value={level}
          choose={setWanted}
        />
        <p class="quiet">{about[game][level]}</p>
        {canStart && (
          <Switch name="Starter digits in a quarter of the cells" on={starters} set={setStarters} />
        )}
        <button type="submit" class="call">
          Play
        </button>
      </form>
    </Page>
  );
}
