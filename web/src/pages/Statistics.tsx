import type { JSX } from "preact";
import type { Tally } from "#engine";
import { engine } from "../engine/engines.ts";
import { allSaves } from "../store/storage.ts";
import { Page } from "../ui/Page.tsx";
import { capital, clock, days, games } from "../ui/words.ts";

function Plot({ wins }: { wins: Tally["wins"] }): JSX.Element {
  const shown = wins.slice(-40);
  const top = Math.ceil(Math.max(...shown.map(({ time }) => time), 1) / 60_000) * 60_000;
  const points = shown.map(({ time, hints }, index) => ({
    x: 48 + ((index + 0.5) * 268) / shown.length,
    y: 100 - (90 * time) / top,
    hints,
  }));
  return (
    <svg
      class="plot"
      viewBox="0 0 320 110"
      role="img"
      aria-label={`Times, oldest first: ${shown.map(({ time }) => clock(time)).join(", ")}`}
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path d={`M46 ${100 - 90 * share}H320`} />
          <text x={40} y={104 - 90 * share}>
            {clock(top * share)}
          </text>
        </g>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y, hints }) => (
        <circle key={x} cx={x} cy={y} r={3.5} data-hinted={hints > 0} />
      ))}
    </svg>
  );
}

function Figures({ figures }: { figures: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Statistics(): JSX.Element {
  const { streaks, tallies } = engine("statistics", { now: Date.now(), saves: allSaves() });
  return (
    <Page title="Statistics">
      <div class="columns">
        {games.map((game) => (
          <section key={game} class="card">
            <h2>Daily {capital(game)}</h2>
            <Figures
              figures={{
                Streak: days(streaks[game].current),
                Longest: days(streaks[game].longest),
              }}
            />
          </section>
        ))}
        {tallies.map(({ title, wins, best, median }) => (
          <section key={title} class="card">
            <h2>{title}</h2>
            <Figures
              figures={{
                Solved: wins.length,
                Best: best === undefined ? "None" : clock(best),
                Median: clock(median),
              }}
            />
            <Plot wins={wins} />
          </section>
        ))}
      </div>
      <p class="quiet">
        {tallies.length
          ? "A hollow point is a game with a hint. Those do not count for the best time."
          : "Solve a puzzle, and your times appear here."}
      </p>
    </Page>
  );
}
