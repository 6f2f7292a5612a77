import type { JSX } from "preact";
import type { GameState, Level } from "#engine";
import { canDeal } from "../engine/offers.ts";
import { dailyAddress, dealAddress, playAddress } from "../routes.ts";
import { Share } from "../ui/Share.tsx";

/** In place of the controls, once the game is over. */
export function Ending({ state }: { state: GameState }): JSX.Element {
  const { board, level, code, date, share } = state;
  const grid = board.kind === "kakuro" ? board.cells : board.grid;
  const starters = board.kind === "kakuro" && board.cells.flat().some((cell) => cell.given);
  const wish = {
    game: board.kind,
    rows: grid.length,
    cols: grid[0]?.length ?? 0,
    level: level as Level,
    starters,
  };
  return (
    <div class="stack ending">
      {share && <p class="quiet">{share}</p>}
      <p class="fields">
        <a class="button call" href={canDeal(wish) ? dealAddress(wish) : `#/new/${board.kind}`}>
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
