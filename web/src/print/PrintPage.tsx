import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Level, Menu, Paper, PrintOrder, Puzzle, ResultOf, Style } from "#engine";
import { engine, helper, maker, newSeed, puzzleIn } from "../engine/engines.ts";
import { gameOptions, games } from "../games.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, levelOptions, optionsOf, sizeOptions, Ticks } from "../ui/Choice.tsx";
import { type Complain, NumberField, Switch, useFault } from "../ui/Fields.tsx";
import { svgAddress } from "../ui/files.ts";
import { Page } from "../ui/Page.tsx";
import { ThemeChoice } from "../ui/ThemeChoice.tsx";
import { counted } from "../ui/words.ts";
import "./print.css";

interface Batch {
  game: Game;
  theme?: string;
  size: number;
  levels: Level[];
  count: number;
  seed: string;
}

type Look = Required<
  Pick<PrintOrder, "paper" | "per_page" | "style" | "title" | "answers" | "name_line">
>;

const papers = optionsOf<Paper>(["a4", "letter", "a5"]);
const styles = optionsOf<Style>(["grey", "black", "ink-saving"]);
const menuFor = ({ game, theme, size, levels }: Batch): Menu =>
  engine("menu", { game, theme, rows: size, cols: size, levels });
const usualOf = (game: Game, theme?: string): Pick<Batch, "game" | "theme" | "size"> => ({
  game,
  theme,
  size: engine("menu", { game, theme, levels: [] }).usual_side,
});

async function puzzlesFor(batch: Batch, code?: string): Promise<Puzzle[]> {
  if (code) return [puzzleIn(code)];
  const { size, ...order } = { ...batch, levels: menuFor(batch).ramp };
  return (await maker.ask("series", { ...order, rows: size, cols: size })).puzzles;
}

function BatchFields({
  batch,
  set,
  complain,
}: {
  batch: Batch;
  set: (changes: Partial<Batch>) => void;
  complain: Complain;
}): JSX.Element {
  const { sides, themes, levels, ramp, most_printed } = menuFor(batch);
  // A theme that has none of the ticked levels starts from its own.
  const changeTheme = (theme?: string): void => {
    const next = { ...batch, ...usualOf(batch.game, theme) };
    const { ramp, nearest } = menuFor(next);
    set(ramp.length > 0 ? next : { ...next, levels: [...next.levels, nearest] });
  };
  return (
    <>
      <Choice
        legend="Game"
        options={gameOptions}
        value={batch.game}
        choose={(game) => set(usualOf(game))}
      />
      <ThemeChoice themes={themes} theme={batch.theme} choose={changeTheme} />
      <Choice
        legend="Size"
        options={sizeOptions(sides)}
        value={batch.size}
        choose={(size) => set({ size })}
      />
      <Ticks
        legend="Levels"
        options={levelOptions(levels)}
        values={ramp}
        set={(levels) => set({ levels })}
      />
      <p class="fields measures">
        <NumberField
          name="Puzzles"
          value={batch.count}
          range={[1, most_printed]}
          set={(count) => set({ count })}
          complain={complain}
        />
        <Button name="Other puzzles" act={() => set({ seed: newSeed() })} />
      </p>
    </>
  );
}

/** New puzzles, or the one whose `code` is given. */
export function PrintPage({ code }: { code?: string }): JSX.Element {
  const [batch, setBatch] = useState<Batch>(() => ({
    ...usualOf(games[0]),
    levels: ["easy", "medium"],
    count: 4,
    seed: newSeed(),
  }));
  const [look, setLook] = useState<Look>({
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
    per_page: 4,
    style: "grey",
    title: "",
    answers: !code,
    name_line: false,
  });
  const [made, setMade] = useState<{ puzzles?: Puzzle[]; trouble?: string }>({});
  const [typeset, setTypeset] = useState<{ book?: ResultOf<"print">; trouble?: string }>({});
  const { fault, complain } = useFault();
  const pages = useRef<HTMLDivElement>(null);
  // The pages are about to go. If the page shrank, it would scroll from under the finger.
  const holdStill = (): void => {
    const inView = innerHeight - (pages.current?.getBoundingClientRect().top ?? 0);
    pages.current?.style.setProperty("--in-view", `${Math.max(inView, 0)}px`);
  };
  const change = (changes: Partial<typeof look>): void => {
    holdStill();
    setLook({ ...look, ...changes });
  };
  const changeBatch = (changes: Partial<Batch>): void => {
    holdStill();
    setBatch({ ...batch, ...changes });
  };

  // A plain effect would cancel late, when the worker may be busy for the next page.
  useLayoutEffect(() => {
    setMade({});
    puzzlesFor(batch, code).then(
      (puzzles) => setMade({ puzzles }),
      (error: Error) => setMade({ trouble: error.message }),
    );
    return () => maker.cancel();
  }, [batch, code]);
  useLayoutEffect(() => {
    setTypeset({});
    if (made.puzzles)
      helper.ask("print", { ...look, puzzles: made.puzzles }).then(
        (book) => setTypeset({ book }),
        (error: Error) => setTypeset({ trouble: error.message }),
      );
    return () => helper.cancel();
  }, [made, look]);

  const { book } = typeset;
  const trouble = fault ?? made.trouble ?? typeset.trouble;
  // Pressing Print ends the typing in a field, so the pages may only just have been asked for.
  const [pressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    if (!pressed || !(book || trouble)) return;
    setPressed(false);
    if (!trouble)
      Promise.all([...document.images].map((page) => page.decode())).finally(() => print());
  }, [pressed, book, trouble]);
  return (
    <Page title="Print">
      <div class="columns printing">
        <div class="card stack">
          {!code && <BatchFields batch={batch} set={changeBatch} complain={complain} />}
          {!code && (
            <Choice
              legend="To a page"
              options={optionsOf<Look["per_page"]>([1, 2, 4, 6])}
              value={look.per_page}
              choose={(per_page) => change({ per_page })}
            />
          )}
          <Choice
            legend="Paper"
            options={papers}
            value={look.paper}
            choose={(paper) => change({ paper })}
          />
          <Choice
            legend="Style"
            options={styles}
            value={look.style}
            choose={(style) => change({ style })}
          />
          <label class="field">
            Title
            <input
              type="text"
              maxLength={80}
              defaultValue=""
              onChange={(event) => change({ title: event.currentTarget.value })}
            />
          </label>
          <div>
            <Switch
              name="Answers, on separate pages"
              on={look.answers}
              set={(answers) => change({ answers })}
            />
            <Switch
              name="A line for a name"
              on={look.name_line}
              set={(name_line) => change({ name_line })}
            />
          </div>
          <p class="fields">
            <Button main name="Print" disabled={Boolean(trouble)} act={() => setPressed(true)} />
            <span role="status">
              {trouble ?? (book ? counted(book.pages.length, "page") : "Making the pages…")}
            </span>
          </p>
        </div>
        <div class="pages" ref={pages} data-stale={Boolean(fault)}>
          {book && <style>{`@page { size: ${book.width}pt ${book.height}pt; margin: 0; }`}</style>}
          {book?.pages.map((svg, index) => (
            <img key={index} src={svgAddress(svg)} alt={`Page ${index + 1}`} />
          ))}
        </div>
      </div>
    </Page>
  );
}
