import type { JSX } from "preact";
import type { Game } from "#engine";

const entries: Record<Game, [string, string][]> = {
  kakuro: [
    ["Sums", "Across is top right; down is bottom left. A tick means full and right."],
    ["Bold digit", "A given, which cannot be changed."],
    ["Wavy underline", "A repeat, or a run that is over its sum or full and wrong."],
    ["Struck through", "A digit that Check found wrong, or a note that a hint rules out."],
    ["Dashed outline", "Cells that a hint is about. Numbered corners give a chain's order."],
    [
      "Keys",
      "Arrows move; 1 to 9 fill; 0, Backspace or Delete erase; N notes; U undo; H hint; Ctrl+Z and Ctrl+Y undo and redo.",
    ],
  ],
  trails: [
    ["Solid band", "A finished line. Tap it to remove it."],
    ["Outlined band", "The line that you are drawing. Drag, or tap cell after cell."],
    ["Dashes", "What a hint is about. A line that is out is crossed at both ends."],
    [
      "Keys",
      "Arrows move; Space or Enter starts a line, and arrows then draw it; Backspace shortens or removes; Escape lets go; U undo; H hint.",
    ],
  ],
};

export function Legend({ game }: { game: Game }): JSX.Element {
  return (
    <details class="legend">
      <summary>Legend and keys</summary>
      <dl>
        {entries[game].map(([sign, meaning]) => (
          <div key={sign}>
            <dt>{sign}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
