import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Today } from "#engine";
import { playAddress } from "../routes.ts";
import { putAway } from "../store/games.ts";
import { Button } from "../ui/Button.tsx";
import { Tool } from "../ui/Tool.tsx";
import { clock } from "../ui/words.ts";

type Row = Today["resume"][number] & { code: string };

interface Removed {
  row: Row;
  /** Where it stood. Its place is kept, so that no other row slides under the finger. */
  at: number;
  undo: () => void;
}

interface Props {
  rows: Row[];
  /** How many more games are in progress. */
  more: number;
  showMore: () => void;
}

export function CarryOn({ rows, more, showMore }: Props): JSX.Element | undefined {
  const [removed, setRemoved] = useState<Removed[]>([]);
  const gone = removed.filter(({ row }) => rows.every(({ code }) => code !== row.code));
  const listed: (Row | Removed)[] = [...rows];
  for (const one of gone.toSorted((one, other) => one.at - other.at)) listed.splice(one.at, 0, one);
  if (listed.length === 0) return undefined;

  const remove = async (row: Row, at: number): Promise<void> => {
    const undo = await putAway(row.code);
    setRemoved((others) => [
      ...others.filter((one) => one.row.code !== row.code),
      { row, at, undo },
    ]);
  };
  return (
    <section class="card carry-on">
      <h2>Carry on</h2>
      <ul class="rows" aria-live="polite">
        {listed.map((item, at) =>
          "undo" in item ? (
            <li key={item.row.code}>
              <button
                type="button"
                onClick={item.undo}
                aria-label={`Undo removing ${item.row.title}`}
              >
                Undo
              </button>
              <span class="quiet">Removed {item.row.title}</span>
            </li>
          ) : (
            <li key={item.code}>
              <a href={playAddress(item.code, item.date)}>
                {item.title}{" "}
                <span class="quiet">
                  {item.percent_done}% · {clock(item.time)}
                </span>
              </a>
              <Tool bare Icon={X} name={`Remove ${item.title}`} act={() => remove(item, at)} />
            </li>
          ),
        )}
      </ul>
      {more > 0 && <Button name={`Show older games (${more})`} act={showMore} />}
    </section>
  );
}
