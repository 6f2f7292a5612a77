import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Day, Game, Today } from "#engine";
import { engine } from "../engine/engines.ts";
import { gameOptions, games, recordOf } from "../games.ts";
import { dailyAddress } from "../routes.ts";
import { allGames, deleteDamaged, gamesChanged } from "../store/games.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useNow } from "../ui/hooks.ts";
import { Page } from "../ui/Page.tsx";
import { Tool } from "../ui/Tool.tsx";
import { capital, clock, counted, spokenDate } from "../ui/words.ts";
import { CarryOn } from "./CarryOn.tsx";
import { KeepingOffer } from "./KeepingOffer.tsx";

const calls = { new: "Play", started: "Continue", solved: "✓ Solved", shown: "Answer shown" };
/** Of the games to carry on. */
const rowsAtFirst = 5;
const rowsAtOnce = 20;
const weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function Countdown({ to, ended }: { to: number; ended: () => void }): JSX.Element {
  const left = to - useNow();
  if (left <= 0) queueMicrotask(ended);
  return <span>Next puzzles in {clock(left)}</span>;
}

function PastDay({ day, game }: { day: Day; game: Game }): JSX.Element {
  const { state, level } = day[game];
  const label = `${spokenDate(day.date, { day: "numeric", month: "long" })}, ${level}, ${state}`;
  return (
    <a href={dailyAddress(game, day.date)} data-state={state} aria-label={label}>
      {Number(day.date.slice(8))}
    </a>
  );
}

function Calendar({
  month,
  turn,
  newest,
}: {
  month: Today["month"];
  turn: (by: number) => void;
  newest: boolean;
}): JSX.Element {
  const [game, setGame] = useState(games[0]);
  return (
    <section class="card calendar" aria-label="Past days">
      <header>
        <h2>{spokenDate(month.first, { month: "long", year: "numeric" })}</h2>
        <Tool
          bare
          Icon={ChevronLeft}
          name="Earlier month"
          act={() => turn(1)}
          disabled={month.days[0]?.number === 1}
        />
        <Tool bare Icon={ChevronRight} name="Later month" act={() => turn(-1)} disabled={newest} />
      </header>
      <Choice legend="Past days of" options={gameOptions} value={game} choose={setGame} />
      <div class="days" style={{ "--first": month.weekday }}>
        {weekdays.map((name) => (
          <small key={name} aria-hidden>
            {name}
          </small>
        ))}
        {Array.from({ length: month.length }, (_, index) => {
          const day = month.days[index];
          return day ? (
            <PastDay key={index} day={day} game={game} />
          ) : (
            <span key={index} aria-hidden>
              {index + 1}
            </span>
          );
        })}
      </div>
    </section>
  );
}

export function TodayPage(): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const [rows, setRows] = useState(rowsAtFirst);
  const [, redraw] = useState({});
  const refresh = (): void => redraw({});
  useSignal(gamesChanged);
  const { codes, summaries, damaged } = allGames();
  const { today, next_at, streaks, resume, in_progress, month } = engine("today", {
    now: Date.now(),
    summaries,
    rows,
    months_back: monthsBack,
  });

  return (
    <Page title="Today">
      <p class="quiet spread">
        <span>{spokenDate(today.date, { weekday: "long", day: "numeric", month: "long" })}</span>
        <Countdown to={next_at} ended={refresh} />
      </p>
      <div class="columns">
        <div class="stack">
          {games.map((game) => (
            <a key={game} class="card daily" data-game={game} href={dailyAddress(game, today.date)}>
              <h2>
                {capital(game)} <span class="quiet">#{today.number}</span>
              </h2>
              <p>{recordOf[game].about}</p>
              <p class="quiet">
                {capital(today[game].level)} · Streak: {counted(streaks[game].current, "day")}
              </p>
              <span class="call" data-state={today[game].state}>
                {calls[today[game].state]}
              </span>
            </a>
          ))}
          {damaged > 0 && (
            <p class="notice" role="alert">
              Saved games that cannot be opened: {damaged}. The others are safe.
              <Button name="Delete those" act={deleteDamaged} />
            </p>
          )}
          {games.some((game) => streaks[game].worth_keeping) && <KeepingOffer />}
          <CarryOn
            rows={resume.map((row) => ({ ...row, code: codes[row.place] ?? "" }))}
            more={in_progress - resume.length}
            showMore={() => setRows(rows + rowsAtOnce)}
          />
        </div>
        <Calendar
          month={month}
          turn={(by) => setMonthsBack(monthsBack + by)}
          newest={monthsBack === 0}
        />
      </div>
    </Page>
  );
}
