import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../engine/engines.ts";
import { Choice, optionsOf, Ticks } from "../ui/Choice.tsx";

const digits = optionsOf([1, 2, 3, 4, 5, 6, 7, 8, 9]);

export function CombinationTable(): JSX.Element {
  const [length, setLength] = useState(3);
  const [sum, setSum] = useState("");
  const [wanted, setWanted] = useState<number[]>([]);
  const [barred, setBarred] = useState<number[]>([]);
  const { sums, why_none } = engine("combos", {
    length,
    with: wanted,
    without: barred,
    // No set makes 0, so that stands for whatever is no sum at all.
    sum: sum ? Number(/^\d{1,3}$/.test(sum) ? sum : 0) : undefined,
  });
  const shown = sums.filter((one) => one.sets.length > 0);
  return (
    <div class="columns combination-table">
      <div class="stack">
        <Choice legend="Cells" options={digits.slice(1)} value={length} choose={setLength} />
        <Ticks legend="With the digits" options={digits} values={wanted} set={setWanted} />
        <Ticks legend="Without the digits" options={digits} values={barred} set={setBarred} />
        <label class="field">
          Sum
          <input
            type="number"
            placeholder="Any"
            value={sum}
            onInput={(event) => setSum(event.currentTarget.value)}
          />
        </label>
      </div>
      <table class="sets">
        <caption class="quiet" aria-live="polite">
          {why_none || "A star marks a sum with just one set."}
        </caption>
        <tbody>
          {shown.map((one) => (
            <tr key={one.sum} data-single={one.sets.length === 1}>
              <th scope="row">
                {one.sum}
                {one.sets.length === 1 && " ★"}
              </th>
              <td>{one.sets.map((set) => set.join("")).join(" ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
