import type { JSX } from "preact";
import { engine } from "../engine/engines.ts";
import { Legend } from "../play/Legend.tsx";
import { Page } from "../ui/Page.tsx";
import { capital, games } from "../ui/words.ts";
import { lessons } from "./lessons.ts";

const rules = {
  kakuro:
    "Fill each white cell with a digit from 1 to 9. Every run, a line of white cells across or down, adds up to its sum and repeats no digit. A black cell has the across sum at its top right and the down sum at its bottom left.",
  trails:
    "Draw lines through neighbouring cells: up, down, left or right. Each line has at least three cells and adds up to exactly 18. No cell is used twice. You win when every cell is in a line.",
};

export function Learn(): JSX.Element {
  const techniques = engine("techniques", {});
  return (
    <Page title="Learn">
      <div class="columns">
        {games.map((game) => (
          <section key={game} class="card stack">
            <h2>{capital(game)}</h2>
            <p>{rules[game]}</p>
            <Legend game={game} />
            <ul class="rows">
              {techniques[game].map(({ name, level }) => (
                <li key={name}>
                  <a href={`#/learn/${game}/${name}`}>
                    {lessons[game][name]?.[0]} <span class="quiet">{level}</span>
                  </a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Page>
  );
}
