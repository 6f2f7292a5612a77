import type { JSX } from "preact";
import type { GameState } from "#engine";
import { engine } from "../engine/engines.ts";
import { dailyAddress, dealAddress, playAddress } from "../routes.ts";
import { Share } from "../ui/Share.tsx";

/** In place of the controls, once the game is over. */
export function Ending({ state }: { state: GameState }): JSX.Element {
  const { board, level = "beyond", rows, cols, has_givens, theme, code, date, share } = state;
  const like = { game: board.kind, rows, cols, theme };
  const [offered] = level === "beyond" ? [] : engine("menu", { ...like, levels: [level] }).ramp;
  const another = offered && dealAddress({ ...like, level: offered, starters: has_givens });
  return (
    <div class="stack ending">
      {share && <p class="quiet">{share}</p>}
      <p class="fields">
        <a class="button call" href={another ?? `#/new/${board.kind}`}>
          Another like it
        </a>
        {share && (
          <Share
            name="Share"
            text={`${share}\n${new URL(date ? dailyAddress(board.kind, date) : playAddress(code), location.href)}`}
          />
        )}
      </p>
    </div>
  );
}
