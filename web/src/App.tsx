import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Engine, KakuroView } from "../../wasm/index.ts";
import type { Background } from "./engine/background.ts";
import { Game } from "./kakuro/Game.tsx";

const sides = [5, 7, 9, 12, 16];

interface Props {
  engine: Engine;
  background: Background;
}

export function App({ engine, background }: Props): JSX.Element {
  const [side, setSide] = useState(7);
  const [view, setView] = useState<KakuroView>();
  const [trouble, setTrouble] = useState("");

  const deal = useCallback(
    async (size: number) => {
      setSide(size);
      try {
        const seed = crypto.getRandomValues(new Uint32Array(2)).join("");
        const puzzle = await background.ask("generate_kakuro", { rows: size, cols: size, seed });
        setView(engine("start_kakuro", { puzzle }));
        setTrouble("");
      } catch (error) {
        setTrouble((error as Error).message);
      }
    },
    [engine, background],
  );

  useEffect(() => void deal(7), [deal]);

  return (
    <>
      <header class="top">
        <h1>Addend</h1>
        <select
          aria-label="Size"
          value={side}
          onChange={(event) => setSide(Number(event.currentTarget.value))}
        >
          {sides.map((size) => (
            <option key={size} value={size}>
              {size} × {size}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => deal(side)}>
          New puzzle
        </button>
      </header>
      {trouble && <p role="alert">{trouble}</p>}
      {view && <Game view={view} play={(move) => setView(engine("move_kakuro", move))} />}
    </>
  );
}
