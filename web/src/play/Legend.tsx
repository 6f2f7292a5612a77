import type { JSX } from "preact";
import type { Game } from "#engine";
import { recordOf } from "../games.ts";

export function Legend({ game }: { game: Game }): JSX.Element {
  return (
    <details class="legend">
      <summary>Legend and keys</summary>
      <dl>
        {recordOf[game].legend.map(([sign, meaning]) => (
          <div key={sign}>
            <dt>{sign}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
