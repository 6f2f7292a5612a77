import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, OfGame, Puzzle, ReadPuzzle } from "#engine";
import { helper } from "../engine/engines.ts";
import { games } from "../games.ts";
import { Button } from "../ui/Button.tsx";
import { FileButton } from "../ui/Fields.tsx";
import { useEvent } from "../ui/hooks.ts";

/** Every puzzle of a file is listed at once, so a longer one is for the command line. */
const mostBytes = 8 << 20;
const examples = { Small: 5, Medium: 9 };

async function puzzlesIn(text: string, prefer: Game): Promise<ReadPuzzle[]> {
  // A shared result is two lines. In a longer text, such a link only names a grid's source.
  const isShort = text.trim().split("\n", 3).length <= 2;
  const [, name, date = ""] = (isShort && text.match(/#\/daily\/(\w+)\/(\S+)\s*$/)) || [];
  const game = games.find((one) => one === name);
  return game
    ? [await helper.ask(`daily_${game}`, { date, now: Date.now() })]
    : (await helper.ask("read", { text, prefer })).puzzles;
}

/** The ways to bring a puzzle in: pasted, dropped, from a file, or an example. */
export function Opening({
  game,
  load,
}: {
  game: Game;
  load: (puzzle: Puzzle & OfGame) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<ReadPuzzle[]>([]);
  // Boxed, so that the same error twice is brought into view twice.
  const [trouble, setBoxed] = useState<[string]>([""]);
  const setTrouble = (text: string): void => setBoxed([text]);
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    notice.current?.scrollIntoView({ block: "center" });
  }, [trouble]);

  const take = (puzzle?: ReadPuzzle): void => {
    setTrouble(puzzle && "error" in puzzle ? puzzle.error.message : (puzzle?.warning ?? ""));
    if (puzzle && !("error" in puzzle)) load(puzzle);
  };
  const read = async (source: Blob): Promise<void> => {
    if (source.size > mostBytes) return setTrouble("That is past the limit of 8 MB.");
    try {
      const puzzles = await puzzlesIn(await source.text(), game);
      setFound(puzzles);
      take(puzzles[0]);
      const unread = puzzles.find((one) => "error" in one);
      if (unread && "error" in unread) setTrouble(unread.error.message);
    } catch (error) {
      setTrouble((error as Error).message);
    }
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || (!data.files[0] && (event.target as Element).closest("textarea, input"))) return;
    event.preventDefault();
    const text = data.getData("text");
    // A spreadsheet's cells come with a picture of them too.
    void read(
      event.type === "paste" && text ? new Blob([text]) : (data.files[0] ?? new Blob([text])),
    );
  };
  useEvent("paste", (event) => receive(event, event.clipboardData));
  useEvent("drop", (event) => receive(event, event.dataTransfer));
  useEvent("dragover", (event) => event.preventDefault());

  return (
    <section class="card stack">
      <h2>Open</h2>
      <textarea
        aria-label="A puzzle as text, or a link"
        placeholder="Paste a grid, cells from a spreadsheet or a link, or drop a file anywhere."
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p class="fields">
        <Button name="Open this text" disabled={!typed} act={() => read(new Blob([typed]))} />
        <FileButton name="Open a file" take={read} />
        {Object.entries(examples).map(([name, side]) => (
          <Button
            key={name}
            name={`${name} example`}
            act={() =>
              helper
                .ask(`generate_${game}`, {
                  rows: side,
                  cols: side,
                  seed: "example",
                  level: "medium",
                })
                .then(take)
            }
          />
        ))}
      </p>
      {found.length > 1 && (
        <select
          aria-label="Which puzzle"
          onChange={(event) => take(found[event.currentTarget.selectedIndex])}
        >
          {found.map(({ id }, index) => (
            <option key={index}>{id ?? `Puzzle ${index + 1}`}</option>
          ))}
        </select>
      )}
      {trouble[0] && (
        <p class="notice" role="alert" ref={notice}>
          {trouble}
        </p>
      )}
    </section>
  );
}
