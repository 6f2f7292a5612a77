import type { JSX } from "preact";
import { engine } from "../engine/engines.ts";
import { games, recordOf } from "../games.ts";
import { Legend } from "../play/Legend.tsx";
import { Page } from "../ui/Page.tsx";
import { capital } from "../ui/words.ts";

export function Learn(): JSX.Element {
  const techniques = engine("techniques", {});
  return (
    <Page title="Learn">
      <div class="columns">
        {games.map((game) => (
          <section key={game} class="card stack">
            <h2>{capital(game)}</h2>
            <p>{techniques.rules[game]}</p>
            <Legend game={game} />
            <ul class="rows">
              {recordOf[game].Combinations && (
                <li>
                  <a href="#/combinations">The table of combinations</a>
                </li>
              )}
              {techniques[game].map(({ name, level }) => (
                <li key={name}>
                  <a href={`#/learn/${game}/${name}`}>
                    {recordOf[game].lessons[name]?.[0]} <span class="quiet">{level}</span>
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
