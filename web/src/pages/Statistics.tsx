import type { JSX } from "preact";
import type { Tally } from "#engine";
import { engine } from "../engine/engines.ts";
import { games } from "../games.ts";
import { allGames, gamesChanged } from "../store/games.ts";
import { useSignal } from "../store/signal.ts";
import { Page } from "../ui/Page.tsx";
import { capital, clock, counted } from "../ui/words.ts";

function Plot({ shown }: { shown: Tally["latest"] }): JSX.Element {
  const top = Math.ceil(Math.max(...shown.map(({ time }) => time), 1) / 60_000) * 60_000;
  const points = shown.map(({ time, helped }, index) => ({
    x: 48 + ((index + 0.5) * 268) / shown.length,
    y: 100 - (90 * time) / top,
    helped,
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
      {points.map(({ x, y, helped }) => (
        <circle key={x} cx={x} cy={y} r={3.5} data-hinted={helped} />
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
  useSignal(gamesChanged);
  const { summaries } = allGames();
  const { streaks, tallies } = engine("statistics", { now: Date.now(), summaries });
  return (
    <Page title="Statistics">
      <div class="columns">
        {games.map((game) => (
          <section key={game} class="card">
            <h2>Daily {capital(game)}</h2>
            <Figures
              figures={{
                Streak: counted(streaks[game].current, "day"),
                Longest: counted(streaks[game].longest, "day"),
              }}
            />
          </section>
        ))}
        {tallies.map(({ title, solved, latest, best, median }) => (
          <section key={title} class="card">
            <h2>{title}</h2>
            <Figures
              figures={{
                Solved: solved,
                Best: best === undefined ? "None" : clock(best),
                Median: clock(median),
              }}
            />
            <Plot shown={latest} />
          </section>
        ))}
      </div>
      <p class="quiet">
        {tallies.length
          ? "A hollow point is a game with help, such as a hint or a check. Those do not count for the best time."
          : "Solve a puzzle, and your times appear here."}
      </p>
    </Page>
  );
}
