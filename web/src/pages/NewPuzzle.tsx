import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Level } from "#engine";
import { makeAhead } from "../engine/dealer.ts";
import { engine } from "../engine/engines.ts";
import { gameOptions, recordOf } from "../games.ts";
import { dealAddress } from "../routes.ts";
import { Choice, levelOptions, sizeOptions } from "../ui/Choice.tsx";
import { NumberField, Switch, useFault } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { ThemeChoice } from "../ui/ThemeChoice.tsx";

export function NewPuzzle({ game }: { game: Game }): JSX.Element {
  const [theme, setTheme] = useState<string>();
  const { sides, usual_side, range, themes } = engine("menu", { game, theme, levels: [] });
  const [chosenSize, setSize] = useState<number | "custom">();
  const size = chosenSize ?? usual_side;
  const [custom, setCustom] = useState({ rows: 9, cols: 13 });
  const [wanted, setWanted] = useState<Level>("medium");
  const [starters, setStarters] = useState(false);
  const { fault, complain } = useFault();

  const { rows, cols } = size === "custom" ? custom : { rows: size, cols: size };
  const { levels, nearest: level } = engine("menu", { game, theme, rows, cols, levels: [wanted] });
  const canStart = recordOf[game].startersAt === level;
  const about = recordOf[game].themes[theme ?? ""];
  const sizes = sizeOptions(sides);

  const wish = { game, theme, rows, cols, level, starters: starters && canStart };
  const address = dealAddress(wish);
  useEffect(() => makeAhead(wish), [address]);

  const changeTheme = (next?: string): void => {
    setTheme(next);
    const staying = engine("menu", { game, theme: next, levels: [] }).sides;
    if (!staying.some((side) => side === size)) setSize(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    location.hash = address;
  };

  return (
    <Page title="New puzzle">
      <form class="card stack" onSubmit={submit}>
        <Choice
          legend="Game"
          options={gameOptions}
          value={game}
          choose={(next) => location.replace(`#/new/${next}`)}
        />
        <ThemeChoice themes={themes} theme={theme} choose={changeTheme} />
        <Choice
          legend="Size"
          options={
            sides.includes(range[1])
              ? sizes
              : [...sizes, { value: "custom" as const, label: "Custom" }]
          }
          value={size}
          choose={setSize}
        />
        {size === "custom" && (
          <p class="fields">
            <NumberField
              name="Rows"
              value={custom.rows}
              range={range}
              set={(rows) => setCustom({ ...custom, rows })}
              complain={complain}
            />
            <NumberField
              name="Columns"
              value={custom.cols}
              range={range}
              set={(cols) => setCustom({ ...custom, cols })}
              complain={complain}
            />
          </p>
        )}
        {fault && <p role="alert">{fault}</p>}
        {!about && (
          <Choice legend="Level" options={levelOptions(levels)} value={level} choose={setWanted} />
        )}
        <p class="quiet">{about ?? recordOf[game].levels[level]}</p>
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
