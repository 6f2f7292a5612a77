import type { JSX } from "preact";
import type { Menu } from "#engine";
import { Choice } from "./Choice.tsx";
import { capital } from "./words.ts";

function Silhouette({ rows }: { rows: number[][] }): JSX.Element {
  const squares = rows.flatMap((cells, row) =>
    cells.map((inside, col) => (inside ? `M${col} ${row}h1v1h-1z` : "")),
  );
  return (
    <svg class="silhouette" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  themes: Menu["themes"];
  /** None for the game's usual kind of puzzle. */
  theme?: string;
  choose: (theme?: string) => void;
}

export function ThemeChoice({ themes, theme, choose }: Props): JSX.Element {
  const options = themes.map(({ name, picture }) => ({
    value: name,
    label: capital(name.replace("-", " ")),
    picture: picture.length > 0 ? <Silhouette rows={picture} /> : undefined,
  }));
  return (
    <Choice<string | undefined>
      legend="Kind"
      options={[{ value: undefined, label: "Classic" }, ...options]}
      value={theme}
      choose={choose}
    />
  );
}
